package endgame

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/edsrzf/mmap-go"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// A file holds one size, in this order, with little-endian numbers:
//
//	"OWARETB", the format's version, the rules, the seeds
//	the values, the commonest first: 64 signed bytes
//	the blocks (see block.go), and 8 bytes of padding
//	where each block begins, counted from the first: 4 bytes each
//	a CRC-32C of all the above
const (
	magic       = "OWARETB"
	version     = 1
	ranks       = 64
	headerBytes = len(magic) + 3 + ranks
	padding     = 8
)

func castagnoli() *crc32.Table { return crc32.MakeTable(crc32.Castagnoli) }

// A table is one file, in memory.
type table struct {
	boards         uint64
	byRank         [ranks]int8
	file           []byte
	blocks, starts []byte
	mapped         mmap.MMap // file, unless it came from a Shelf
	path           string
	checksum       uint32
}

func pathOf(dir string, rules board.Rules, seeds int) string {
	return filepath.Join(dir, nameOf(rules, seeds))
}

func nameOf(rules board.Rules, seeds int) string {
	return fmt.Sprintf("%v-%02d.otb", oware.Rules(rules), seeds)
}

func blocksOf(seeds int) int { return int((boardsOf(seeds) + blockBoards - 1) / blockBoards) }

func openTable(dir string, rules board.Rules, seeds int) (*table, error) {
	path := pathOf(dir, rules, seeds)
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	t, err := mapTable(file, rules, seeds)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return t, nil
}

var (
	errForeign = errors.New("this is not an endgame table")
	errDamaged = errors.New("the table is cut short or damaged")
)

func mapTable(file *os.File, rules board.Rules, seeds int) (*table, error) {
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil, errors.Join(errForeign, err)
	}
	data, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, err
	}
	var t *table
	err = errChanged
	func() {
		defer survive(debug.SetPanicOnFault(true))
		t, err = parseTable(data, rules, seeds)
	}()
	if err == nil {
		// Reading the file, and not the mapping, keeps it out of this program's memory.
		sum, body := crc32.New(castagnoli()), int64(len(data)-crc32.Size)
		if _, err = io.CopyN(sum, file, body); err == nil && sum.Sum32() != t.checksum {
			err = errDamaged
		}
	}
	if err != nil {
		return nil, errors.Join(err, data.Unmap())
	}
	t.mapped, t.path = data, file.Name()
	return t, nil
}

// parseTable checks all but the checksum, so that no look-up can go out of bounds.
func parseTable(data []byte, rules board.Rules, seeds int) (*table, error) {
	if n := min(len(data), len(magic)); string(data[:n]) != magic[:n] {
		return nil, errForeign
	}
	startsAt := len(data) - crc32.Size - 4*blocksOf(seeds)
	if len(data) < headerBytes {
		return nil, errDamaged
	}
	switch h := data[len(magic):]; {
	case h[0] != version:
		return nil, fmt.Errorf("the table has format %d, and this Oware reads format %d", h[0], version)
	case board.Rules(h[1]) != rules || int(h[2]) != seeds:
		return nil, fmt.Errorf("this is the table of %d seeds under %v, by the wrong name", h[2], oware.Rules(h[1]))
	case startsAt < headerBytes:
		return nil, errDamaged
	}
	t := &table{boards: boardsOf(seeds), blocks: data[headerBytes:startsAt], starts: data[startsAt : len(data)-crc32.Size]}
	t.file, t.checksum = data, checksumOf(data)
	for rank := range t.byRank {
		if t.byRank[rank] = int8(data[headerBytes-ranks+rank]); max(int(t.byRank[rank]), -int(t.byRank[rank])) > seeds {
			return nil, errDamaged
		}
	}
	for block := range blocksOf(seeds) {
		if uint64(t.start(block))+lowBytes+padding > uint64(len(t.blocks)) {
			return nil, errDamaged
		}
	}
	return t, nil
}

func (t *table) start(block int) uint32 { return binary.LittleEndian.Uint32(t.starts[4*block:]) }

func (t *table) close() error {
	if t.mapped == nil {
		return nil
	}
	return t.mapped.Unmap()
}

// writeTable writes a solved size, encoding it on all the solver's threads.
func (s *solver) writeTable(w io.Writer, seeds int) error {
	c, boards := s.solved[seeds], boardsOf(seeds)
	byRank, rankOf := rankValues(c, boards, seeds)
	sum := crc32.New(castagnoli())
	out := io.MultiWriter(w, sum)
	header := append([]byte(magic), version, byte(s.tables.rules), byte(seeds))
	for _, v := range byRank {
		header = append(header, byte(v))
	}
	if _, err := out.Write(header); err != nil {
		return err
	}

	const partBoards = 16 * chunkBoards
	parts := make([]struct {
		data    []byte
		offsets []int
	}, s.threads)
	var starts []byte
	written := 0
	for base := uint64(0); base < boards; base += partBoards * uint64(len(parts)) {
		s.together(func(thread int) {
			data, offsets, first := parts[thread].data[:0], parts[thread].offsets[:0], base+partBoards*uint64(thread)
			for at := first; at < min(first+partBoards, boards); at += blockBoards {
				offsets = append(offsets, len(data))
				data = appendBlock(data, c, at, min(at+blockBoards, boards), &rankOf)
			}
			parts[thread].data, parts[thread].offsets = data, offsets
		})
		for _, part := range parts {
			for _, offset := range part.offsets {
				starts = binary.LittleEndian.AppendUint32(starts, uint32(written+offset))
			}
			if _, err := out.Write(part.data); err != nil {
				return err
			}
			if written += len(part.data); written > math.MaxUint32 {
				return fmt.Errorf("the table of %d seeds is too large for its format", seeds)
			}
		}
	}
	if _, err := out.Write(append(make([]byte, padding), starts...)); err != nil {
		return err
	}
	_, err := w.Write(binary.LittleEndian.AppendUint32(nil, sum.Sum32()))
	return err
}
