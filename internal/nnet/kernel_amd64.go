package nnet

import "golang.org/x/sys/cpu"

var useAVX2 = cpu.X86.HasAVX2

func forward(in *inputLayer, out *[hidden]int16, own, opp uint64) int32 {
	if useAVX2 {
		return forwardAVX2(in, out, own, opp)
	}
	return forwardGeneric(in, out, own, opp)
}

func accumulate(dst, src *[hidden]float32) {
	if useAVX2 {
		accumulateAVX2(dst, src)
	} else {
		accumulateGeneric(dst, src)
	}
}

//go:noescape
func forwardAVX2(in *inputLayer, out *[hidden]int16, own, opp uint64) int32

//go:noescape
func accumulateAVX2(dst, src *[hidden]float32)
