//go:build !fetchnetwork

package nnet

import _ "embed" // for the trained network

//go:embed network.bin
var embedded []byte
