// Package opening grows the opening book: first every position of the first few sowings, and then by
// drop-out expansion, in which lines are searched further the shorter they are and the less they give away.
package opening

import (
	"context"
	"sync"
	"sync/atomic"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/book"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/core/search"
)

const (
	// Positions are chosen so many at a time, whatever the threads, so that every machine makes the same book.
	batch = 64
	// A position that only two bad players reach gets this much less search, in batches as much larger.
	skim       = 8
	tableBytes = 8 << 20
)

// Plan says how far to grow a book.
type Plan struct {
	Sowings   int // every position after up to so many is in it
	Positions int
	Nodes     uint64 // for each position
	DropOut   int    // a line counts one move longer for each such score that it gives away
	Tables    *endgame.Tables
}

// Grow adds positions to a book, which may be empty, until it is as planned. It has the file saved after every few.
func Grow(ctx context.Context, b book.Book, plan Plan, threads int, save func(file []byte, positions int) error) (book.Book, error) {
	searchers := make([]*search.Searcher, min(threads, batch))
	for i := range searchers {
		searchers[i] = search.New(nnet.Embedded(), tableBytes, 1)
	}
	for next := plan.next(b); len(next) > 0; next = plan.next(b) {
		scored := make([][]book.Move, len(next))
		var taken atomic.Int64
		var workers sync.WaitGroup
		for _, s := range searchers {
			workers.Go(func() {
				for i := int(taken.Add(1)) - 1; i < len(next) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
					scored[i] = scoreMoves(ctx, s, next[i], plan.Tables)
				}
			})
		}
		if workers.Wait(); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for i, job := range next {
			b.Add(job.position, scored[i])
		}
		file := b.Encode()
		var err error
		if b, err = book.Decode(file); err == nil {
			err = save(file, len(b))
		}
		if err != nil {
			return nil, err
		}
	}
	return b, nil
}

type job struct {
	position oware.Position
	nodes    uint64
}

func (plan Plan) next(b book.Book) (jobs []job) {
	missing, price := missingWithin(b, plan.Sowings), prices(b, plan.DropOut)
	for _, p := range missing[:min(len(missing), skim*batch)] {
		if cost, priced := price[p]; priced && cost <= skimmedPast {
			jobs = append(jobs, job{p, plan.Nodes})
		} else {
			jobs = append(jobs, job{p, max(1, plan.Nodes/skim)})
		}
	}
	if len(jobs) == 0 && len(b) < plan.Positions {
		wanted := frontier(b, price)
		for _, p := range wanted[:min(len(wanted), batch, plan.Positions-len(b))] {
			jobs = append(jobs, job{p, plan.Nodes})
		}
	}
	return jobs
}

func scoreMoves(ctx context.Context, s *search.Searcher, j job, tables *endgame.Tables) (moves []book.Move) {
	s.Clear()
	for _, line := range s.Search(ctx, oware.NewGameFrom(j.position, oware.Abapa), search.Outcome, search.Limits{Nodes: j.nodes, Tables: tables}, nil).Lines {
		moves = append(moves, book.Move{Move: line.Moves[0], Score: line.Score})
	}
	return moves
}
