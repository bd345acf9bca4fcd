//go:build !amd64 && !arm64 && !(wasm && hostkernel)

package nnet

func vectorKernel() string { return "" }

func useVectors() bool { return false }

var forwardVectors = forwardGeneric
