//go:build !amd64

package nnet

const useAVX2 = false

func forward(in *inputLayer, out *[hidden]int16, own, opp uint64) int32 {
	return forwardGeneric(in, out, own, opp)
}

func accumulate(dst, src *[hidden]float32) { accumulateGeneric(dst, src) }
