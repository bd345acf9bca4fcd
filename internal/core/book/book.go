// Package book holds the opening book: positions whose every move has been
// searched, and the scores that follow from them by minimax.
package book

import (
	"cmp"
	"slices"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

const (
	// Tolerance is how far below the best a move may score and still count as its
	// equal. It is within the noise of the book's searches.
	Tolerance = 18
	// firmReach is how many more positions a line needs before the book knows more than a search would.
	firmReach = 3
)

// Move is a legal move of a position in the book.
type Move struct {
	Move  oware.Move
	Score int // for the mover, from the end of the book's best line, on the scale of search.Outcome
	// Reach is how many positions of that line the book holds, from the one after the move.
	Reach int
}

// Book holds positions that play can reach from the start through others of them.
type Book map[uint64]entry

// keyOf is a position's hash, which a phone looks up much faster than the position.
func keyOf(p oware.Position) uint64 { return board.Board(p).Hash() }

// An entry has a place for each of the mover's pits.
type entry struct {
	scores [board.RowPits]int16
	reach  [board.RowPits]uint8
}

// Holds reports that a position is in the book.
func (b Book) Holds(p oware.Position) bool {
	_, held := b[keyOf(p)]
	return held
}

// Add puts in a position as a search has scored it. Earlier positions learn of that once the book has been encoded and decoded.
func (b Book) Add(p oware.Position, searched []Move) {
	var e entry
	for _, m := range searched {
		e.scores[m.Move%board.RowPits] = int16(m.Score)
	}
	b[keyOf(p)] = e
}

// Moves returns a position's moves, the best first, or none outside the book.
func (b Book) Moves(p oware.Position) (moves []Move) {
	e, held := b[keyOf(p)]
	for pits := legal(p); held && pits != 0; pits = pits.Rest() {
		pit := pits.First()
		moves = append(moves, Move{oware.Move(pit + int(p.Turn())*board.RowPits), int(e.scores[pit]), int(e.reach[pit])})
	}
	slices.SortStableFunc(moves, func(x, y Move) int { return cmp.Or(y.Score-x.Score, y.Reach-x.Reach) })
	return moves
}

// Choices returns the moves to play in a position: the best and its equals.
// Near the end of the book's best line there are none, and a search does better.
func (b Book) Choices(p oware.Position) (choices []Move) {
	moves := b.Moves(p)
	for _, m := range moves {
		if min(m.Reach, moves[0].Reach) >= firmReach && moves[0].Score-m.Score <= Tolerance {
			choices = append(choices, m)
		}
	}
	return choices
}

// After returns the position that a legal move leads to.
func After(p oware.Position, m oware.Move) oware.Position {
	return oware.Position(board.Board(p).Play(int(m)%board.RowPits, madeFor))
}

func legal(p oware.Position) board.Moves { return board.Board(p).Legal(madeFor) }

// madeFor is the moves that the book was searched with.
var madeFor = board.Abapa.Set().Moves

// Serves reports whether a rule set has the book's moves.
func Serves(rules oware.Rules) bool { return board.Rules(rules).Set().Moves == madeFor }
