package site

import (
	"encoding/binary"
	"errors"
)

// The parts of WebAssembly's binary format that are read here.
const (
	moduleHeaderBytes = 8
	dataSection       = 11
	i32Const, endCode = 0x41, 0x0b
)

// joinedGap is the longest run of zeros that is written out rather than skipped.
const joinedGap = 4096

var errModule = errors.New("the compiled module is not laid out as expected")

// joinSegments returns a module that fills its memory with the same bytes from fewer pieces. Go's linker
// skips every few zeros, and the addresses of its 80,000 pieces compress far worse than the zeros would.
func joinSegments(module []byte) ([]byte, error) {
	r := moduleReader{rest: module}
	out := append([]byte(nil), r.bytes(moduleHeaderBytes)...)
	for len(r.rest) > 0 {
		kind := r.number()
		content := r.bytes(r.number())
		if kind == dataSection {
			segments, err := readSegments(content)
			if err != nil {
				return nil, err
			}
			content = writeSegments(segments)
		}
		out = appendSized(binary.AppendUvarint(out, kind), content)
	}
	return out, r.err
}

type segment struct {
	address uint64
	data    []byte
}

// readSegments joins each segment to the one before, if that ends shortly before it.
func readSegments(section []byte) (segments []segment, err error) {
	r := moduleReader{rest: section}
	var end uint64
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(0, i32Const)
		address := r.number()
		r.expect(endCode)
		data := r.bytes(r.number())
		if len(segments) == 0 || address < end || address-end > joinedGap {
			segments, end = append(segments, segment{address: address}), address
		}
		last := &segments[len(segments)-1]
		last.data = append(append(last.data, make([]byte, address-end)...), data...)
		end = address + uint64(len(data))
	}
	return segments, r.err
}

func writeSegments(segments []segment) []byte {
	section := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		section = binary.AppendUvarint(append(section, 0, i32Const), s.address)
		// An address is signed, and the last byte's seventh bit is its sign.
		if last := &section[len(section)-1]; *last&0x40 != 0 {
			*last |= 0x80
			section = append(section, 0)
		}
		section = appendSized(append(section, endCode), s.data)
	}
	return section
}

func appendSized(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}

// A moduleReader gives only zeros after its first fault.
type moduleReader struct {
	rest []byte
	err  error
}

func (r *moduleReader) fail() { r.rest, r.err = nil, errModule }

func (r *moduleReader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *moduleReader) bytes(count uint64) (taken []byte) {
	if count > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:count], r.rest[count:]
	return taken
}

func (r *moduleReader) expect(want ...byte) {
	if string(r.bytes(uint64(len(want)))) != string(want) {
		r.fail()
	}
}
