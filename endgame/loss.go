package endgame

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"runtime"
	"runtime/debug"
)

var errChanged = errors.New("the table was cut short or written over while in use")

// Watch has lost called when a file turns out to have been cut short or written
// over, after which its size and the larger ones are unknown. It is called on the
// goroutine that was reading, with an *fs.PathError. Call Watch before any look-up.
func (t *Tables) Watch(lost func(error)) {
	if t != nil {
		t.lost = lost
	}
}

// sizes returns how many sizes, from 0 seeds, have not been lost.
func (t *Tables) sizes() int {
	if t == nil {
		return 0
	}
	return int(t.usable.Load())
}

// read runs use, which reads one size's file, and gives that size up if what it read cannot be trusted.
func (t *Tables) read(size int, use func(*table)) error {
	if one := t.bySize[size]; !one.stillWhole(use) {
		return t.lose(size)
	}
	return nil
}

// stillWhole runs use. A file that has become shorter, or another, no longer ends in its checksum.
func (t *table) stillWhole(use func(*table)) bool {
	defer survive(debug.SetPanicOnFault(true))
	use(t)
	return checksumOf(t.file) == t.checksum
}

// probe is stillWhole for one value, without the cost of a closure in the search.
func (t *table) probe(index uint64) (v Value, whole bool) {
	defer survive(debug.SetPanicOnFault(true))
	return t.value(index), checksumOf(t.file) == t.checksum
}

func (t *Tables) lose(size int) error {
	err := &fs.PathError{Op: "read", Path: t.bySize[size].path, Err: errChanged}
	for had := t.usable.Load(); int(had) > size; had = t.usable.Load() {
		if t.usable.CompareAndSwap(had, int32(size)) && t.lost != nil {
			t.lost(err)
		}
	}
	return err
}

// survive, deferred, lets a function return early if it touches a mapped page that
// its file no longer has, or follows an offset that is no longer the one that was checked.
func survive(panickedOnFault bool) {
	debug.SetPanicOnFault(panickedOnFault)
	if fault := recover(); fault != nil {
		if _, expected := fault.(runtime.Error); !expected {
			panic(fault)
		}
	}
}

func checksumOf(file []byte) uint32 { return binary.LittleEndian.Uint32(file[len(file)-crc32.Size:]) }
