package nnet

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"sync"
	"unsafe"

	"example.com/oware/internal/system/machine"
)

// A file is the header, the columns, the heads, and a CRC-32 of all that.
// Each column is written as its difference from the one before, which compresses better.
// Numbers are little-endian. The header's last byte is the format's version.
const (
	header    = "OWARENN\x04"
	fileBytes = len(header) + int(unsafe.Sizeof(Network{})) + crc32.Size
)

var supplied *Network

// Supply gives the program a network, before any call of Embedded. One built with the tag fetchnetwork has no other.
func Supply(file []byte) (err error) {
	supplied, err = Decode(file)
	return err
}

// Embedded returns the program's own network.
var Embedded = sync.OnceValue(func() *Network {
	if supplied != nil {
		return supplied
	}
	n, err := Decode(embedded)
	if err != nil {
		panic("embedded network: " + err.Error())
	}
	return n
})

func newNetwork() *Network { return &machine.MakeInHugePages[Network](1)[0] }

// Encode returns the network as a file.
func (n *Network) Encode() []byte {
	data := append(make([]byte, 0, fileBytes), header...)
	before := new(column)
	for i := range n.columns {
		for unit, weight := range &n.columns[i] {
			data = append(data, byte(weight-before[unit]))
		}
		before = &n.columns[i]
	}
	data, _ = binary.Append(data, binary.LittleEndian, &n.heads) // fails only for types of no fixed size
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Decode reads a file written by Encode.
func Decode(data []byte) (*Network, error) {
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
	n, body := newNetwork(), body[len(header):]
	var c column
	for i := range n.columns {
		for unit, difference := range (*[units]byte)(body) {
			c[unit] += int8(difference)
		}
		n.columns[i], body = c, body[units:]
	}
	_, err := binary.Decode(body, binary.LittleEndian, &n.heads)
	return n, err
}
