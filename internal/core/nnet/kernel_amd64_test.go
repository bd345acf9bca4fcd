package nnet

import "testing"

func TestTheNarrowerKernelAgreesToo(t *testing.T) {
	defer func(was bool) { useAVX512 = was }(useAVX512)
	useAVX512 = false
	TestKernelsAgree(t)
}
