package endgame

import (
	"cmp"
	"runtime"
	"sync"
)

// smallSeeds is the largest size that stays unpacked once it is solved: 226 MB in all.
const smallSeeds = 20

// newSolver returns one that will work on the sizes from first to last, doing that share of a board's work on each.
func newSolver(t *Tables, last int, options Options, first int, share float64) *solver {
	s := &solver{tables: t, rules: t.rules.Set().Moves, rows: rowsUpTo(last), small: smallSeeds, threads: options.Threads}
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
	return s
}

// takeCells finds room for the next size, at the cost of the last unless that was small.
func (s *solver) takeCells(seeds int) (c cells) {
	if seeds <= s.small {
		c = newCells(boardsOf(seeds))
	} else {
		if s.large == nil {
			s.large = newCells(boardsOf(len(s.rows) - 1))
		}
		c = s.large[:wordsFor(boardsOf(seeds))]
		if c[len(c)-1] = 0; seeds > s.small+1 {
			s.solved[seeds-1] = nil
		}
	}
	s.solved = append(s.solved, c)
	return c
}

// unpack takes the next size from its file.
func (s *solver) unpack(seeds int) error {
	c, faults := s.takeCells(seeds), make([]error, s.threads)
	s.together(func(thread int) {
		faults[thread] = s.tables.read(seeds, func(one *table) {
			var buffer [blockBoards]int8
			blocks := blocksOf(seeds)
			for block := blocks * thread / s.threads; block < blocks*(thread+1)/s.threads; block++ {
				for nth, v := range one.decode(block, &buffer) {
					c.set(uint64(block*blockBoards+nth), final(int(v)))
				}
			}
		})
	})
	return cmp.Or(faults...)
}
