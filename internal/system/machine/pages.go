package machine

import "unsafe"

const hugePage = 2 << 20

// MakeInHugePages makes a slice of a type that holds no pointers. If it fills
// most of a huge page, it starts at one, which saves address look-ups on scattered reads.
func MakeInHugePages[T any](length int) []T {
	size := uintptr(length) * unsafe.Sizeof(*new(T))
	if size < hugePage*3/4 {
		return make([]T, length)
	}
	size += -size % hugePage
	room := make([]byte, size+hugePage)
	room = room[-uintptr(unsafe.Pointer(&room[0]))%hugePage:][:size]
	PreferHugePages(room)
	return unsafe.Slice((*T)(unsafe.Pointer(&room[0])), length)
}
