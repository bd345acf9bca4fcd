package nnet

import "golang.org/x/sys/cpu"

func vectorKernel() string { return "neon" }

func useVectors() bool { return cpu.ARM64.HasASIMD }

func forwardVectors(n *Network, h *head, own, opp uint64, t *trace) {
	t.chooseColumns(own, opp)
	forwardNEON(n, h, t)
}

//go:noescape
func forwardNEON(n *Network, h *head, t *trace)
