//go:build fetchnetwork

package book

// The browser's worker fetches the book with the network, so that it starts sooner. It calls Supply.
var embedded []byte
