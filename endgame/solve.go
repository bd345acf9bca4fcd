package endgame

import (
	"context"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"example.com/oware/internal/core/board"
	"example.com/oware/internal/system/machine"
)

const (
	// chunkBoards is what a thread takes at a time: whole words, and whole blocks of a file.
	chunkBoards = 1 << 16
	// Memory is read in batches, first fetching and then using, so that the
	// cache misses of a batch overlap.
	batchBoards = 128
	// A wave this long is shared out again once there are no chunks left.
	longWave = 4096
)

// A solver finds the next size by retrograde analysis.
type solver struct {
	tables *Tables // the sizes that have been solved
	rules  board.MoveRules
	rows   rows
	// solved has a cell a board for the small sizes and the one in hand. The rest are read from their files.
	solved  []cells
	small   int
	large   cells // the memory that each larger size has in turn
	threads int
	// advance is told of work done, in boards, from every thread.
	advance func(seeds int, boards float64)
}

// together runs a function on each thread, and waits for them all.
func (s *solver) together(work func(thread int)) {
	var threads sync.WaitGroup
	for thread := range s.threads {
		threads.Go(func() { work(thread) })
	}
	threads.Wait()
}

// chunks hands out the boards of a size.
type chunks struct {
	boards uint64
	taken  atomic.Uint64
}

func (c *chunks) take(ctx context.Context) (first, end uint64, ok bool) {
	if c.exhausted() || ctx.Err() != nil {
		return 0, 0, false
	}
	first = c.taken.Add(chunkBoards) - chunkBoards
	return first, min(first+chunkBoards, c.boards), first < c.boards
}

func (c *chunks) exhausted() bool { return c.taken.Load() >= c.boards }

// The shares of a board's work, for progress.
const surveyShare, settleShare = 0.3, 0.7

// solveNext solves the smallest size not yet solved.
func (s *solver) solveNext(ctx context.Context) error {
	seeds := len(s.solved)
	boards := boardsOf(seeds)
	c := s.takeCells(seeds)
	if err := s.survey(ctx, seeds, false, func(index uint64, best, quiet int) {
		if quiet == 0 || best >= 0 {
			c.set(index, due(best))
		} else {
			c.set(index, open(max(best, noExit), quiet))
		}
	}); err != nil {
		return err
	}
	var settled uint64
	for size := seeds; size > 0; size-- {
		settled += s.settle(ctx, c, seeds, size)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	s.advance(seeds, settleShare*float64(boards-settled))
	return nil
}

// A verdict is a board that has just become final, with its value.
type verdict struct {
	board board.Board
	value int
}

// A notice is what a verdict means for a board before it.
type notice struct {
	verdict
	index uint64
}

// settle makes final every board whose value is plus or minus size, and returns how many.
func (s *solver) settle(ctx context.Context, c cells, seeds, size int) uint64 {
	work := chunks{boards: boardsOf(seeds)}
	var settled atomic.Uint64
	var shared []verdict
	for first := true; (first || len(shared) > 0) && ctx.Err() == nil; first = false {
		left := make([][]verdict, s.threads)
		s.together(func(thread int) {
			r := ripple{rules: s.rules, cells: c}
			r.wave = slices.Clone(shared[len(shared)*thread/s.threads : len(shared)*(thread+1)/s.threads])
			for more := true; more; {
				var from, end uint64
				if from, end, more = work.take(ctx); more {
					r.collect(cursor{rows: s.rows, seeds: seeds}, from, end, size)
				}
				done := 0
				for len(r.wave) > 0 && (done == 0 || len(r.wave) < longWave || !work.exhausted()) {
					done += r.spread()
				}
				settled.Add(uint64(done))
				s.advance(seeds, settleShare*float64(done))
			}
			left[thread] = r.wave
		})
		shared = slices.Concat(left...)
	}
	return settled.Load()
}

// A ripple carries final values back through un-moves, a wave at a time.
type ripple struct {
	rules      board.MoveRules
	cells      cells
	wave, next []verdict
	before     []board.Board
	batch      []notice
}

// collect adds to the wave the boards of a chunk that are due with plus or minus size.
func (r *ripple) collect(at cursor, first, end uint64, size int) {
	for base := first; base < end; base += cellsPerWord {
		word := atomic.LoadUint64(r.cells.word(base))
		for found := matches(word, due(size)) | matches(word, due(-size)); found != 0; found &= found - 1 {
			index := base + uint64(bits.TrailingZeros64(found)/8)
			value := int(cell(word>>shiftOf(index))) - int(due(0))
			if r.cells.claim(index, value) {
				r.wave = append(r.wave, verdict{at.board(index), value})
			}
		}
	}
}

// spread tells the boards before the wave's, which leaves those that it made
// final as the next wave. It returns the length of the old one.
func (r *ripple) spread() int {
	for part := range slices.Chunk(r.wave, batchBoards) {
		batch := r.batch[:0]
		for _, v := range part {
			r.before = v.board.Before(r.rules, r.before[:0])
			for _, b := range r.before {
				index := indexOf(b)
				machine.Prefetch(unsafe.Pointer(r.cells.word(index)))
				batch = append(batch, notice{verdict{b, -v.value}, index})
			}
		}
		for i := range batch {
			if r.cells.tell(batch[i].index, batch[i].value) {
				r.next = append(r.next, batch[i].verdict)
			}
		}
		r.batch = batch
	}
	told := len(r.wave)
	r.wave, r.next = r.next, r.wave[:0]
	return told
}
