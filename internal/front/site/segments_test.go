package site

import (
	"bytes"
	"testing"
)

const (
	moduleStart = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01" // and one page of memory
	// The pieces are "ab" at 64, "c" at 69, and "d" at 8192.
	inPieces = moduleStart + "\x0b\x18\x03" + "\x00\x41\xc0\x00\x0b\x02ab" + "\x00\x41\xc5\x00\x0b\x01c" + "\x00\x41\x80\xc0\x00\x0b\x01d"
	joined   = moduleStart + "\x0b\x15\x02" + "\x00\x41\xc0\x00\x0b\x06ab\x00\x00\x00c" + "\x00\x41\x80\xc0\x00\x0b\x01d"
)

func TestNearSegmentsAreJoined(t *testing.T) {
	if got, err := joinSegments([]byte(inPieces)); err != nil || string(got) != joined {
		t.Errorf("got %q, %v; want %q", got, err, joined)
	}
	if _, err := joinSegments([]byte(inPieces[:len(inPieces)-1])); err == nil {
		t.Error("a module that was cut short was taken")
	}
}

func FuzzJoinSegments(f *testing.F) {
	f.Add([]byte(inPieces))
	f.Fuzz(func(t *testing.T, module []byte) {
		once, err := joinSegments(module)
		if err != nil {
			return
		}
		if twice, err := joinSegments(once); err != nil || !bytes.Equal(once, twice) {
			t.Errorf("%q became %q, and then %q, %v", module, once, twice, err)
		}
	})
}
