//go:build !amd64 && !arm64 && !wasm

package machine

import "unsafe"

// PrefetchIsFree says whether Prefetch pays even for memory that may never be read.
const PrefetchIsFree = false

// Prefetch does nothing on this processor.
func Prefetch(unsafe.Pointer) {}
