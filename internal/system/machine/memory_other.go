//go:build !linux

package machine

import "github.com/pbnjay/memory"

// AvailableMemory returns the bytes that the program could take, if that is
// known. What these systems call free leaves out caches that they would give up.
func AvailableMemory() (bytes uint64, known bool) {
	total := memory.TotalMemory()
	return max(memory.FreeMemory(), total/4*3), total > 0
}

// PreferHugePages does nothing on this system.
func PreferHugePages[T any]([]T) {}
