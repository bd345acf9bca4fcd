//go:build !amd64

package nnet

const useAVX2 = false

// These only let the calls that useAVX2 guards compile.
var (
	combineAVX2     = combineGeneric
	unitSlopesAVX2  = unitSlopesGeneric
	descendAVX2     = descendGeneric
	roundColumnAVX2 = roundColumnGeneric
)
