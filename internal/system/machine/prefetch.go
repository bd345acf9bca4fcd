//go:build amd64 || arm64

package machine

import "unsafe"

// PrefetchIsFree says whether Prefetch pays even for memory that may never be read.
const PrefetchIsFree = true

// Prefetch starts bringing memory into the cache, and does not wait for it.
//
//go:noescape
func Prefetch(address unsafe.Pointer)
