package endgame

import (
	"bytes"
	"context"
	"fmt"
	"hash/crc32"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// A Shelf keeps tables where there is no folder. It may lose or damage any of them.
type Shelf interface {
	// Get returns what was put under a name, or nil. Nothing may change it afterwards.
	Get(name string) []byte
	Put(name string, table []byte)
}

// InMemory is Build and Open with no files. It takes from the shelf the sizes
// that are whole, solves the rest, and puts each there as it is finished.
func InMemory(ctx context.Context, shelf Shelf, rules oware.Rules, seeds int, options Options) (*Tables, error) {
	if err := checkLimit(seeds); err != nil {
		return nil, err
	}
	t := &Tables{rules: board.Rules(rules).Family()}
	for len(t.bySize) <= seeds {
		if t.add(shelf.Get(t.nextName())) != nil {
			return t.solveOnto(ctx, shelf, seeds, options)
		}
	}
	return t, nil
}

func (t *Tables) solveOnto(ctx context.Context, shelf Shelf, seeds int, options Options) (*Tables, error) {
	s := newSolver(t, seeds, options, len(t.bySize), 1)
	err := s.solveUpTo(ctx, seeds, func(size int) error {
		var file bytes.Buffer
		if err := s.writeTable(&file, size); err != nil {
			return err
		}
		data := bytes.Clone(file.Bytes()) // without the buffer's spare room
		shelf.Put(t.nextName(), data)
		return t.add(data)
	})
	if err != nil {
		return nil, err
	}
	return t, nil
}

// nextName has the format's version, so that two versions of a program can share a shelf.
func (t *Tables) nextName() string {
	return fmt.Sprintf("%s.v%d", nameOf(t.rules, len(t.bySize)), version)
}

// add takes a file's bytes as the next size.
func (t *Tables) add(data []byte) error {
	one, err := parseTable(data, t.rules, len(t.bySize))
	if err != nil {
		return err
	}
	if crc32.Checksum(data[:len(data)-crc32.Size], castagnoli()) != one.checksum {
		return errDamaged
	}
	t.append(one)
	return nil
}
