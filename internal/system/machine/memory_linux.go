package machine

import (
	"fmt"
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// AvailableMemory returns the bytes that the program could take without swapping
// or passing its container's limit, if that is known.
func AvailableMemory() (bytes uint64, known bool) {
	info, _ := os.ReadFile("/proc/meminfo")
	_, line, _ := strings.Cut(string(info), "MemAvailable:")
	if _, err := fmt.Sscan(line, &bytes); err != nil {
		return 0, false
	}
	bytes <<= 10
	for _, path := range []string{"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"} {
		text, _ := os.ReadFile(path)
		var limit uint64
		if _, err := fmt.Sscan(string(text), &limit); err == nil {
			bytes = min(bytes, limit)
		}
	}
	return bytes, true
}

// PreferHugePages advises the system to back a large block with large pages,
// which speeds up reading all over it.
func PreferHugePages[T any](block []T) {
	const hugePage = 2 << 20
	if size := uintptr(len(block)) * unsafe.Sizeof(block[0]); size >= hugePage {
		_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&block[0])), size), unix.MADV_HUGEPAGE) // it is only advice
	}
}
