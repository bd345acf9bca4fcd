package endgame

import (
	"context"
	"runtime/debug"
	"sync/atomic"
	"unsafe"

	"example.com/oware/internal/core/board"
	"example.com/oware/internal/system/machine"
)

// survey looks one move ahead from every board of a size. It reports the best
// of the moves whose values are known, which are the harvests unless the size
// is itself solved, and the number of the other moves.
func (s *solver) survey(ctx context.Context, seeds int, isSolved bool, report func(index uint64, best, quiet int)) error {
	work := chunks{boards: boardsOf(seeds)}
	var finished atomic.Int32
	s.together(func(int) {
		defer survive(debug.SetPanicOnFault(true))
		b := &batch{solver: s, seeds: seeds, isSolved: isSolved}
		for first, end, ok := work.take(ctx); ok; first, end, ok = work.take(ctx) {
			at := cursor{rows: s.rows, seeds: seeds}
			for from := first; from < end; from += batchBoards {
				count := min(batchBoards, end-from)
				b.lookups = b.lookups[:0]
				for i := range count {
					b.play(uint8(i), at.board(from+i))
				}
				b.lookUp()
				for i := range count {
					report(from+i, b.best[i], b.quiet[i])
				}
			}
			s.advance(seeds, surveyShare*float64(end-first))
		}
		finished.Add(1)
	})
	for size := s.small + 1; size < seeds; size++ {
		if err := s.tables.read(size, func(*table) {}); err != nil {
			return err
		}
	}
	if int(finished.Load()) < s.threads {
		return errChanged
	}
	return ctx.Err()
}

// A batch is some boards whose look-ups are made together.
type batch struct {
	*solver
	seeds       int
	isSolved    bool
	best, quiet [batchBoards]int
	lookups     []lookup
}

type lookup struct {
	index      uint64
	from, size uint8
	sign       int8 // of the next board's value, for the mover
}

func (b *batch) play(i uint8, from board.Board) {
	moves, best, quiet := from.Legal(b.rules), -b.seeds, 0
	if moves == 0 {
		own, opp := from.Rows()
		best = own - opp
	}
	for ; moves != 0; moves = moves.Rest() {
		next := from.Play(moves.First(), b.rules)
		if own, opp := next.Stores(); own > 0 { // whoever harvested is still to move
			b.expect(lookup{indexOf(next), i, uint8(b.seeds - own - opp), 1})
		} else if opp > 0 || b.isSolved {
			b.expect(lookup{indexOf(next), i, uint8(b.seeds - opp), -1})
		} else {
			best, quiet = noExit, quiet+1
		}
	}
	b.best[i], b.quiet[i] = best, quiet
}

func (b *batch) expect(l lookup) {
	if c := b.solved[l.size]; c != nil {
		machine.Prefetch(unsafe.Pointer(c.word(l.index)))
	} else {
		b.tables.bySize[l.size].expectStart(l.index)
	}
	b.lookups = append(b.lookups, l)
}

func (b *batch) lookUp() {
	packed := b.lookups[:0]
	for _, l := range b.lookups {
		if c := b.solved[l.size]; c != nil {
			b.note(l, c.at(l.index).value())
		} else {
			b.tables.bySize[l.size].expect(l.index)
			packed = append(packed, l)
		}
	}
	for _, l := range packed {
		b.note(l, int(b.tables.bySize[l.size].value(l.index)))
	}
}

func (b *batch) note(l lookup, next int) {
	b.best[l.from] = max(b.best[l.from], b.seeds-int(l.size)+int(l.sign)*next)
}
