package site

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"
)

func TestLinesAreErasedAndOtherTablesKept(t *testing.T) {
	module := func(names, lines string, linesAt, unit uint32) []byte {
		tables := "\x00" + "\x00\x05\x82\x01\x03\x00" + lines + "\x02\x07\x00"
		header, _ := binary.Append([]byte(functionsMark), binary.LittleEndian, []uint64{1, 1, 0, 72, 72, 72, 76, 76 + uint64(len(tables))})
		function, _ := binary.Append(nil, binary.LittleEndian, []uint32{9, 8, 9, 9, 9, 9, 1, linesAt, linesAt, 2, unit, unit, 9, 0, 10})
		return slices.Concat([]byte("before"), header, []byte(names+tables), function)
	}
	got, want := module("a.go", "\x04\x01\x00", 7, 3), module("\x00\x00\x00\x00", "\x00\x00\x00", 0, 0)
	if eraseLines(got); !bytes.Equal(got, want) {
		t.Errorf("got\n%q, want\n%q", got, want)
	}
}
