//go:build !amd64 && !arm64 && !(wasm && hostkernel)

package nnet

const vectorKernel = ""

func useVectors() bool { return false }

var forwardVectors = forwardGeneric
