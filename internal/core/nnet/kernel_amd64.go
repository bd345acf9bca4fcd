package nnet

import "golang.org/x/sys/cpu"

var useAVX512 = cpu.X86.HasAVX512 && cpu.X86.HasAVX512VNNI

func useVectors() bool { return cpu.X86.HasAVX2 }

func vectorKernel() string {
	if useAVX512 {
		return "avx512"
	}
	return "avx2"
}

// forwardVectors goes on in AVX-512 if useAVX512 says so, and otherwise in AVX2.
//
//go:noescape
func forwardVectors(n *Network, h *head, own, opp uint64, t *trace)
