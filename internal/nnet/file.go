package nnet

import (
	"bytes"
	_ "embed" // for the trained networks
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"sync"
)

// A file is the header, then for each network of a Pair its input columns up
// to topCount and its output weights, then a CRC-32 of all that. Numbers are
// little-endian. The header's last byte is the format's version.
const (
	header       = "OWARENN\x01"
	networkBytes = 2 * hidden * (inputs*(topCount+1) + phases)
	fileBytes    = len(header) + 2*networkBytes + crc32.Size
)

//go:embed networks.bin
var embedded []byte

// Embedded returns the networks built into the program.
var Embedded = sync.OnceValue(func() *Pair {
	pair, err := Decode(embedded)
	if err != nil {
		panic("embedded networks: " + err.Error())
	}
	return pair
})

// Encode returns the pair as a file.
func (p *Pair) Encode() []byte {
	data := append(make([]byte, 0, fileBytes), header...)
	for _, n := range []*Network{&p.Outcome, &p.Margin} {
		for input := range n.input {
			for seeds := range topCount + 1 {
				for _, four := range &n.input[input][seeds] {
					data = binary.LittleEndian.AppendUint64(data, four)
				}
			}
		}
		for phase := range n.output {
			for _, w := range &n.output[phase] {
				data = binary.LittleEndian.AppendUint16(data, uint16(w))
			}
		}
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Decode reads a file written by Encode.
func Decode(data []byte) (*Pair, error) {
	if !bytes.HasPrefix(data, []byte(header)) {
		return nil, errors.New("not a network file of this version")
	}
	if len(data) != fileBytes {
		return nil, fmt.Errorf("a network file has %d bytes, not %d", fileBytes, len(data))
	}
	body, sum := data[:fileBytes-crc32.Size], data[fileBytes-crc32.Size:]
	if crc32.ChecksumIEEE(body) != binary.LittleEndian.Uint32(sum) {
		return nil, errors.New("the network file is damaged: its checksum is wrong")
	}
	p := new(Pair)
	p.Outcome.decode(body[len(header):])
	p.Margin.decode(body[len(header)+networkBytes:])
	return p, nil
}

func (n *Network) decode(data []byte) {
	for input := range n.input {
		columns := &n.input[input]
		for seeds := range columns {
			if seeds > topCount {
				columns[seeds] = columns[topCount]
				continue
			}
			for i := range columns[seeds] {
				columns[seeds][i], data = binary.LittleEndian.Uint64(data), data[8:]
			}
		}
	}
	for phase := range n.output {
		for i := range n.output[phase] {
			n.output[phase][i], data = int16(binary.LittleEndian.Uint16(data)), data[2:]
		}
	}
}
