package endgame

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"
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
	Memory, Disk uint64 // in bytes
}

// Needs returns the cost of solving every board of up to so many seeds.
func Needs(seeds int) Cost {
	const overhead, boardsPerWaveByte = 32 << 20, 4
	seeds = max(0, min(seeds, board.Seeds))
	var boards uint64
	for size := range seeds + 1 {
		boards += boardsOf(size)
	}
	return Cost{boards, boards + boardsOf(seeds)/boardsPerWaveByte + overhead, boards*5/8 + uint64(seeds+1)*4096}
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
	s, err := newSolver(have, seeds, options, len(have.bySize), 1)
	if err != nil {
		return err
	}
	return s.solveUpTo(ctx, seeds, func(size int) error {
		return atomicfile.Write(pathOf(dir, s.family, size), func(w io.Writer) error { return s.writeTable(w, size) })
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

// newSolver unpacks the tables into a solver that will work on the sizes from
// first to last, doing that share of a board's work on each.
func newSolver(t *Tables, last int, options Options, first int, share float64) (*solver, error) {
	s := &solver{family: t.rules, rules: t.rules.Set().Moves, rows: rowsUpTo(last), threads: options.Threads}
	if s.threads < 1 {
		s.threads = runtime.GOMAXPROCS(0)
	}
	var total, done float64
	for size := first; size <= last; size++ {
		total += share * float64(boardsOf(size))
	}
	var reporting sync.Mutex
	s.advance = func(seeds int, boards float64) {
		reporting.Lock()
		defer reporting.Unlock()
		done += boards
		options.report(Progress{Seeds: seeds, Done: min(1, done/total)})
	}
	for seeds := range t.bySize {
		c, faults := newCells(t.bySize[seeds].boards), make([]error, s.threads)
		s.together(func(thread int) {
			faults[thread] = t.read(seeds, func(one *table) {
				var buffer [blockBoards]int8
				blocks := blocksOf(seeds)
				for block := blocks * thread / s.threads; block < blocks*(thread+1)/s.threads; block++ {
					for nth, v := range one.decode(block, &buffer) {
						c.set(uint32(block*blockBoards+nth), final(int(v)))
					}
				}
			})
		})
		if err := cmp.Or(faults...); err != nil {
			return nil, err
		}
		s.solved = append(s.solved, c)
	}
	return s, nil
}
