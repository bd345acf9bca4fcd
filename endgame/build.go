package endgame

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/system/atomicfile"
	"example.com/oware/internal/system/machine"
)

// Options tune Build and Verify. The zero value uses every core, in silence.
type Options struct {
	Threads int
	// Progress is called often, from any goroutine but one at a time.
	Progress func(Progress)
}

// Progress is how far a build or a check has come.
type Progress struct {
	Seeds   int     // the size in hand
	Done    float64 // the share of all the work, from 0 to 1
	Waiting bool    // for another build in the same folder
}

// Cost is what solving takes, at most.
type Cost struct {
	Boards       uint64
	Memory, Disk uint64 // in bytes; mapped files are not counted as memory
}

// Needs returns the cost of solving every board of up to so many seeds.
func Needs(seeds int) Cost {
	const overhead, boardsPerWaveByte = 32 << 20, 4
	seeds = max(0, min(seeds, board.Seeds))
	var boards, held uint64
	for size := range seeds + 1 {
		if boards += boardsOf(size); size <= smallSeeds || size == seeds {
			held += boardsOf(size)
		}
	}
	return Cost{boards, held + boardsOf(seeds)/boardsPerWaveByte + overhead, boards*5/8 + uint64(seeds+1)*4096}
}

// Build solves every board of up to so many seeds, and writes the tables to a
// folder. It goes on from the sizes already there and replaces bad files. Each
// file appears whole or not at all, and builds in one folder take turns.
func Build(ctx context.Context, dir string, rules oware.Rules, seeds int, options Options) error {
	if err := checkLimit(seeds); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(dir, "build.lock"))
	defer lock.Close()
	locked, err := lock.TryLock()
	if err == nil && !locked {
		options.report(Progress{Waiting: true})
		_, err = lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	if err != nil {
		return err
	}
	atomicfile.Sweep(dir)

	have, _ := Open(dir, rules, seeds) // bad files are built again
	defer have.Close()
	if len(have.bySize) > seeds {
		return nil
	}
	if err := checkRoom(dir, len(have.bySize)-1, seeds); err != nil {
		return err
	}
	return newSolver(have, seeds, options, len(have.bySize), 1).buildUpTo(ctx, dir, seeds)
}

func (s *solver) buildUpTo(ctx context.Context, dir string, seeds int) error {
	return s.solveUpTo(ctx, seeds, func(size int) error {
		if err := atomicfile.Write(pathOf(dir, s.tables.rules, size), func(w io.Writer) error { return s.writeTable(w, size) }); err != nil {
			return err
		}
		one, err := openTable(dir, s.tables.rules, size)
		if err == nil {
			s.tables.append(one)
		}
		return err
	})
}

func checkLimit(seeds int) error {
	if seeds < 0 || seeds > MaxSeeds {
		return fmt.Errorf("cannot solve %d seeds: the limit is %d", seeds, MaxSeeds)
	}
	return nil
}

// solveUpTo solves the sizes that are left, and has each kept before it begins the next.
func (s *solver) solveUpTo(ctx context.Context, seeds int, keep func(size int) error) error {
	for size := range s.tables.bySize {
		if size > s.small {
			s.solved = append(s.solved, nil)
		} else if err := s.unpack(size); err != nil {
			return err
		}
	}
	for len(s.solved) <= seeds {
		size := len(s.solved)
		if err := s.solveNext(ctx); err != nil {
			return err
		}
		if err := keep(size); err != nil {
			return err
		}
	}
	return nil
}

func checkRoom(dir string, have, seeds int) error {
	cost := Needs(seeds)
	memory, disk := cost.Memory, cost.Disk
	if free, known := machine.AvailableMemory(); known && memory > free {
		return fmt.Errorf("%d seeds need %s of memory, and only %s is free", seeds, machine.Bytes(memory), machine.Bytes(free))
	}
	if have >= 0 {
		disk -= Needs(have).Disk
	}
	if free, known := machine.FreeDisk(dir); known && disk > free {
		return fmt.Errorf("%d seeds need %s of disk, and %s has only %s free", seeds, machine.Bytes(disk), dir, machine.Bytes(free))
	}
	return nil
}

func (o Options) report(p Progress) {
	if o.Progress != nil {
		o.Progress(p)
	}
}
