//go:build !wasm

package machine

import "sync/atomic"

// Word is a number that threads can share, and never see half of.
type Word = atomic.Uint64
