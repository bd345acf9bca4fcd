package machine

import "unsafe"

// PrefetchIsFree says whether Prefetch pays even for memory that may never be read.
const PrefetchIsFree = false

var touched byte //nolint:unused // writing it keeps the read

// Prefetch has no instruction here. But the processor runs on past a read that nothing waits for.
func Prefetch(address unsafe.Pointer) { touched = *(*byte)(address) }
