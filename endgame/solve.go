package endgame

import (
	"context"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/oware/internal/core/board"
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

// A solver holds the solved sizes, a cell a board, and finds the next by
// retrograde analysis.
type solver struct {
	family  board.Rules
	rules   board.MoveRules
	rows    rows
	solved  []cells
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
	boards uint32
	taken  atomic.Uint32
}

func (c *chunks) take(ctx context.Context) (first, end uint32, ok bool) {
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
	boards := uint32(boardsOf(seeds))
	c := newCells(boards)
	s.survey(ctx, seeds, false, func(index uint32, best, quiet int) {
		if quiet == 0 || best >= 0 {
			c.set(index, due(best))
		} else {
			c.set(index, open(max(best, noExit), quiet))
		}
	})
	var settled uint64
	for size := seeds; size > 0; size-- {
		settled += s.settle(ctx, c, seeds, size)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	s.advance(seeds, settleShare*float64(uint64(boards)-settled))
	s.solved = append(s.solved, c)
	return nil
}

// survey looks one move ahead from every board of a size. It reports the best
// of the moves whose values are known, which are the harvests unless the size
// is itself solved, and the number of the other moves.
func (s *solver) survey(ctx context.Context, seeds int, isSolved bool, report func(index uint32, best, quiet int)) {
	type lookup struct {
		index      uint32
		from, size uint8
		sign       int8 // of the next board's value, for the mover
	}
	work := chunks{boards: uint32(boardsOf(seeds))}
	s.together(func(int) {
		var lookups [batchBoards * board.RowPits]lookup
		var best, quiet [batchBoards]int
		for first, end, ok := work.take(ctx); ok; first, end, ok = work.take(ctx) {
			at := cursor{rows: s.rows, seeds: seeds}
			for batch := first; batch < end; batch += batchBoards {
				count, n := min(batchBoards, end-batch), 0
				for i := range count {
					b := at.board(batch + i)
					moves := b.Legal(s.rules)
					best[i], quiet[i] = -seeds, 0
					if moves == 0 {
						own, opp := b.Rows()
						best[i] = own - opp
					}
					for ; moves != 0; moves = moves.Rest() {
						next := b.Play(moves.First(), s.rules)
						if own, opp := next.Stores(); own+opp > 0 || isSolved {
							lookups[n] = lookup{indexOf(next), uint8(i), uint8(seeds - own - opp), -1}
							if own > 0 { // whoever harvested is still to move
								lookups[n].sign = 1
							}
							n++
						} else {
							quiet[i]++
						}
					}
					if !isSolved && quiet[i] > 0 {
						best[i] = noExit
					}
				}
				for _, l := range lookups[:n] {
					best[l.from] = max(best[l.from], seeds-int(l.size)+int(l.sign)*s.solved[l.size].at(l.index).value())
				}
				for i := range count {
					report(batch+i, best[i], quiet[i])
				}
			}
			s.advance(seeds, surveyShare*float64(end-first))
		}
	})
}

// A verdict is a board that has just become final, with its value.
type verdict struct {
	board board.Board
	index uint32
	value int32
}

// settle makes final every board whose value is plus or minus size, and returns how many.
func (s *solver) settle(ctx context.Context, c cells, seeds, size int) uint64 {
	work := chunks{boards: uint32(boardsOf(seeds))}
	var settled atomic.Uint64
	var shared []verdict
	for first := true; (first || len(shared) > 0) && ctx.Err() == nil; first = false {
		left := make([][]verdict, s.threads)
		s.together(func(thread int) {
			r := ripple{rules: s.rules, cells: c}
			r.wave = slices.Clone(shared[len(shared)*thread/s.threads : len(shared)*(thread+1)/s.threads])
			for more := true; more; {
				var from, end uint32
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
	batch      []verdict
	fetched    uint64 // keeps the compiler from dropping the fetches
}

// collect adds to the wave the boards of a chunk that are due with plus or minus size.
func (r *ripple) collect(at cursor, first, end uint32, size int) {
	for base := first; base < end; base += cellsPerWord {
		word := atomic.LoadUint64(r.cells.word(base))
		for found := matches(word, due(size)) | matches(word, due(-size)); found != 0; found &= found - 1 {
			index := base + uint32(bits.TrailingZeros64(found)/8)
			value := int(cell(word>>shiftOf(index))) - int(due(0))
			if r.cells.claim(index, value) {
				r.wave = append(r.wave, verdict{at.board(index), index, int32(value)})
			}
		}
	}
}

// spread tells the boards before the wave's, which leaves those that it made
// final as the next wave. It returns the length of the old one.
func (r *ripple) spread() int {
	for part := range slices.Chunk(r.wave, batchBoards/4) {
		batch := r.batch[:0]
		for _, v := range part {
			r.before = v.board.Before(r.rules, r.before[:0])
			for _, b := range r.before {
				batch = append(batch, verdict{b, indexOf(b), -v.value})
			}
		}
		var fetched uint64
		for i := range batch {
			fetched += atomic.LoadUint64(r.cells.word(batch[i].index))
		}
		for i := range batch {
			if r.cells.tell(batch[i].index, int(batch[i].value)) {
				r.next = append(r.next, batch[i])
			}
		}
		r.batch, r.fetched = batch, fetched
	}
	told := len(r.wave)
	r.wave, r.next = r.next, r.wave[:0]
	return told
}
