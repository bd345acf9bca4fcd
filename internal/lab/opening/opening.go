// Package opening grows the opening book by drop-out expansion: lines are
// searched further the shorter they are and the less they give away.
package opening

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/book"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/core/search"
)

const (
	// A line counts one move longer for each such score that it gives away.
	dropOut = 24
	// Positions are chosen so many at a time, whatever the threads, so that every machine makes the same book.
	batch      = 8
	tableBytes = 32 << 20
)

// Plan says how far to grow a book.
type Plan struct {
	Positions int
	Nodes     uint64 // for each position
	Tables    *endgame.Tables
}

// Grow adds positions to a book until it has as many as planned, and calls save after every few.
func Grow(ctx context.Context, searched book.Searched, plan Plan, threads int, save func() error) error {
	searchers := make([]*search.Searcher, min(threads, batch))
	for i := range searchers {
		searchers[i] = search.New(nnet.Embedded(), tableBytes, 1)
	}
	for len(searched) < plan.Positions {
		next := frontier(book.New(searched))
		next = next[:min(len(next), batch, plan.Positions-len(searched))]
		scores := make([][]int, len(next))
		var taken atomic.Int64
		var workers sync.WaitGroup
		for _, s := range searchers {
			workers.Go(func() {
				for i := int(taken.Add(1)) - 1; i < len(next); i = int(taken.Add(1)) - 1 {
					scores[i] = scoreMoves(ctx, s, next[i], plan)
				}
			})
		}
		workers.Wait()
		if err := ctx.Err(); err != nil || len(next) == 0 {
			return err
		}
		for i, p := range next {
			searched[p] = scores[i]
		}
		if err := save(); err != nil {
			return err
		}
	}
	return nil
}

func scoreMoves(ctx context.Context, s *search.Searcher, p oware.Position, plan Plan) (scores []int) {
	s.Clear()
	lines := s.Search(ctx, oware.NewGameFrom(p, oware.Abapa), search.Outcome, search.Limits{Nodes: plan.Nodes, Tables: plan.Tables}, nil).Lines
	slices.SortFunc(lines, func(a, b search.Line) int { return cmp.Compare(a.Moves[0], b.Moves[0]) })
	for _, line := range lines {
		scores = append(scores, line.Score)
	}
	return scores
}

// frontier returns the positions just outside the book, the most wanted first.
func frontier(b book.Book) []oware.Position {
	outside := map[oware.Position]int{}
	for _, player := range []oware.Side{oware.South, oware.North} {
		for p, cost := range costs(b, player) {
			if least, met := outside[p]; b[p] == nil && (!met || cost < least) && !oware.NewGameFrom(p, oware.Abapa).Outcome().Over() {
				outside[p] = cost
			}
		}
	}
	return slices.SortedFunc(maps.Keys(outside), func(p, q oware.Position) int {
		if outside[p] == outside[q] {
			return cmp.Compare(p.String(), q.String())
		}
		return outside[p] - outside[q]
	})
}

// costs prices each position that can arise while one player keeps to the book's best moves.
func costs(b book.Book, player oware.Side) map[oware.Position]int {
	least := map[oware.Position]int{}
	var walk func(p oware.Position, cost int)
	walk = func(p oware.Position, cost int) {
		if known, met := least[p]; met && known <= cost {
			return
		}
		least[p] = cost
		for _, m := range b[p] {
			if loss := b[p][0].Score - m.Score; p.Turn() != player || loss <= book.Tolerance {
				walk(book.After(p, m.Move), cost+dropOut+loss)
			}
		}
	}
	walk(oware.NewGame(oware.Abapa).Position(), 0)
	return least
}
