//go:build fetchnetwork

package nnet

// The browser's worker is built without the network, so that it starts sooner. It calls Supply.
var embedded []byte
