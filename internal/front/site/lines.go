package site

import (
	"bytes"
	"encoding/binary"
)

// Go's table of functions, as runtime.pcHeader and runtime._func lay it out. A new layout has a new mark.
const (
	functionsMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Places in the header.
	atCount, atUnits, atTables, atFunctions = 8, 40, 56, 64
	// Places in a function's record.
	atStackTable, atFileTable, atOtherCount, atUnit, atKind, atOtherTables = 16, 20, 28, 32, 40, 44
)

// eraseLines clears a joined module's file names and line numbers, which are a twelfth of its download
// and which no flag of Go's leaves out. A panic still names its functions.
func eraseLines(module []byte) {
	start := bytes.Index(module, []byte(functionsMark))
	if start < 0 {
		return
	}
	header := module[start:]
	number := func(in []byte, at int) int { return int(binary.LittleEndian.Uint32(in[at:])) }
	functions := header[number(header, atFunctions):]
	tables := header[number(header, atTables):number(header, atFunctions)]
	// The collector needs the other tables, and functions share those that are alike.
	kept := make([]byte, len(tables))
	keep := func(at int) {
		if at > 0 {
			copy(kept[at:], tables[at:][:tableLength(tables[at:])])
		}
	}
	for n := range number(header, atCount) {
		function := functions[number(functions, 8*n+4):]
		keep(number(function, atStackTable))
		for other := range number(function, atOtherCount) {
			keep(number(function, atOtherTables+4*other))
		}
		clear(function[atFileTable:atOtherCount])
		clear(function[atUnit:atKind])
	}
	copy(tables, kept)
	clear(header[number(header, atUnits):number(header, atTables)])
}

// tableLength measures pairs of numbers, which end at a zero in the place of any pair but the first.
func tableLength(table []byte) int {
	r := moduleReader{rest: table}
	for r.number(); r.err == nil; {
		if r.number(); r.number() == 0 {
			break
		}
	}
	return len(table) - len(r.rest)
}
