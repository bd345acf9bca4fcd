//go:build amd64 || arm64

package machine

import "unsafe"

// Prefetch starts bringing memory into the cache, and does not wait for it.
//
//go:noescape
func Prefetch(address unsafe.Pointer)
