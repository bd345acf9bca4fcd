//go:build !offline

package bundle

import "io/fs"

// Core returns nil. Only the tag "offline" builds the compiled core in, so that a stale one is never taken unasked.
func Core() fs.FS { return nil }
