//go:build hostkernel

package nnet

import "unsafe"

// The SIMD kernel is a second module over this one's memory. The tag hostkernel says that the
// host gives the two imports that reach it, as web/src/device/kernel.js does.

func vectorKernel() string { return "simd128" }

// The kernel is written at first need, so as not to hold up the program's start. There is one thread.
var offered, linked bool

func useVectors() bool { return linked || !offered && offerKernel() }

func offerKernel() bool {
	module := emitKernel()
	offered, linked = true, link(unsafe.Pointer(&module[0]), int32(len(module)))
	return linked
}

// link reports whether the host could make a module the one that runLinked calls.
//
//go:wasmimport kernel link
//go:noescape
func link(module unsafe.Pointer, size int32) bool

//go:wasmimport kernel run
//go:noescape
func runLinked(network, head, words, trace unsafe.Pointer)

func forwardVectors(n *Network, h *head, own, opp uint64, t *trace) {
	words := [...]uint64{own, opp}
	runLinked(unsafe.Pointer(n), unsafe.Pointer(h), unsafe.Pointer(&words), unsafe.Pointer(t))
}
