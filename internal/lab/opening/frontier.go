package opening

import (
	"cmp"
	"slices"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/book"
)

const (
	// The book is for a player who errs less than their opponent: what they give away counts so many times.
	ownLoss = 3
	// A position that costs more than this is only skimmed. No line is followed past the larger cost.
	skimmedPast, mostCost = 500, 2000
)

// missingWithin returns the positions just outside the book that are fewest sowings from the start, if that is within so many.
func missingWithin(b book.Book, sowings int) []oware.Position {
	level := []oware.Position{oware.Start()}
	for range sowings + 1 {
		if missing := slices.DeleteFunc(slices.Clone(level), b.Holds); len(missing) > 0 {
			return missing
		}
		var next []oware.Position
		for _, p := range level {
			for _, m := range b.Moves(p) {
				next = append(next, book.After(p, m.Move))
			}
		}
		slices.SortFunc(next, comparePositions)
		level = slices.Compact(next)
	}
	return nil
}

// frontier returns the positions just outside the book, the most wanted first.
func frontier(b book.Book, price map[oware.Position]int) (outside []oware.Position) {
	for p := range price {
		if !b.Holds(p) && !board.Board(p).Settled() && board.Board(p).Sowable() != 0 {
			outside = append(outside, p)
		}
	}
	slices.SortFunc(outside, func(p, q oware.Position) int { return cmp.Or(price[p]-price[q], comparePositions(p, q)) })
	return outside
}

// prices has the cost of the cheapest line to each position, with the book's player on either side.
func prices(b book.Book, dropOut int) map[oware.Position]int {
	price := map[oware.Position]int{}
	for _, player := range []oware.Side{oware.South, oware.North} {
		least := map[oware.Position]int{}
		var walk func(p oware.Position, cost int)
		walk = func(p oware.Position, cost int) {
			if known, met := least[p]; met && known <= cost || cost > mostCost {
				return
			}
			if known, met := price[p]; !met || cost < known {
				price[p] = cost
			}
			least[p] = cost
			moves := b.Moves(p)
			for _, m := range moves {
				loss := moves[0].Score - m.Score
				if p.Turn() == player && loss > book.Tolerance {
					loss *= ownLoss
				}
				walk(book.After(p, m.Move), cost+dropOut+loss)
			}
		}
		walk(oware.Start(), 0)
	}
	return price
}

func comparePositions(p, q oware.Position) int {
	pOwn, pOpp := board.Board(p).Words()
	qOwn, qOpp := board.Board(q).Words()
	return cmp.Or(cmp.Compare(pOwn, qOwn), cmp.Compare(pOpp, qOpp))
}
