package nnet

import "golang.org/x/sys/cpu"

const vectorKernel = "avx2"

func useVectors() bool { return cpu.X86.HasAVX2 }

//go:noescape
func forwardVectors(n *Network, h *head, own, opp uint64, t *trace)
