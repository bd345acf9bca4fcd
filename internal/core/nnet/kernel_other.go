//go:build !amd64 && !arm64

package nnet

const vectorKernel, useVectors = "", false

var forwardVectors = forwardGeneric
