//go:build hostkernel

package nnet

import (
	"runtime"
	"testing"
)

func TestTheKernelFollowsAGrowingMemory(t *testing.T) {
	if !useVectors() {
		t.Fatal("the kernel was not linked")
	}
	ballast := make([]byte, 64<<20)
	n, fast := new(*Embedded()), new(trace)
	for _, b := range randomBoards(20_000) {
		var generic trace
		own, opp := b.Words()
		forwardGeneric(n, &n.heads[headOf(b, false)], own, opp, &generic)
		if n.run(b, headOf(b, false), fast); fast.judgement() != generic.judgement() {
			t.Fatalf("%v: got %v, want %v", b, fast.judgement(), generic.judgement())
		}
	}
	runtime.KeepAlive(ballast)
}
