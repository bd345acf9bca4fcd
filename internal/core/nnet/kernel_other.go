//go:build !amd64 && !arm64 && !(wasm && hostkernel)

package nnet

const vectorKernel, useVectors = "", false

var forwardVectors = forwardGeneric
