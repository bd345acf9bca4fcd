// Package book holds the opening book: positions whose every move has been
// searched deeply, and the scores that follow from them by minimax.
package book

import (
	"cmp"
	"maps"
	"slices"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// Tolerance is how far below the best a move may score and still count as its
// equal. It is within the noise of the book's searches.
const Tolerance = 12

// Searched holds a position's scores as a search gave them: one for each legal
// move, in the order of the pits, on the scale of search.Outcome.
type Searched map[oware.Position][]int

// Move is a legal move of a position in the book.
type Move struct {
	Move  oware.Move
	Score int // for the mover, from the end of the book's best line
	// Followed says that the book also holds the position after the move.
	Followed bool
}

// Book gives the moves of each position in it, the best first.
type Book map[oware.Position][]Move

// New backs the searched scores up towards the start of the game.
func New(searched Searched) Book {
	b := make(Book, len(searched))
	// In a fixed order, since the value of a circle depends on where it is entered.
	for _, p := range slices.SortedFunc(maps.Keys(searched), comparePositions) {
		b.backUp(p, searched)
	}
	return b
}

// backUp returns nothing for a position outside the book, or on the line that led here.
func (b Book) backUp(p oware.Position, searched Searched) []Move {
	if moves, met := b[p]; met || searched[p] == nil {
		return moves
	}
	b[p] = nil
	moves := make([]Move, len(searched[p]))
	for i, m := range legal(p) {
		moves[i] = Move{Move: m, Score: searched[p][i]}
		if replies := b.backUp(After(p, m), searched); replies != nil {
			moves[i].Score, moves[i].Followed = -replies[0].Score, true
		}
	}
	slices.SortStableFunc(moves, func(x, y Move) int { return cmp.Compare(y.Score, x.Score) })
	b[p] = moves
	return moves
}

// Choices returns the moves to play in a position: the best and its equals.
// Where the book's best line ends there are none, and a search does better.
func (b Book) Choices(p oware.Position) (choices []Move) {
	moves := b[p]
	for _, m := range moves {
		if m.Followed && moves[0].Followed && moves[0].Score-m.Score <= Tolerance {
			choices = append(choices, m)
		}
	}
	return choices
}

// After returns the position that a legal move leads to.
func After(p oware.Position, m oware.Move) oware.Position {
	return oware.Position(board.Board(p).Play(int(m)%board.RowPits, madeFor))
}

func legal(p oware.Position) (moves []oware.Move) {
	for pits := board.Board(p).Legal(madeFor); pits != 0; pits = pits.Rest() {
		moves = append(moves, oware.Move(pits.First()+int(p.Turn())*board.RowPits))
	}
	return moves
}

func comparePositions(p, q oware.Position) int {
	pOwn, pOpp := board.Board(p).Words()
	qOwn, qOpp := board.Board(q).Words()
	return cmp.Or(cmp.Compare(pOwn, qOwn), cmp.Compare(pOpp, qOpp))
}

// madeFor is the moves that the book was searched with.
var madeFor = board.Abapa.Set().Moves

// Serves reports whether a rule set has the book's moves.
func Serves(rules oware.Rules) bool { return board.Rules(rules).Set().Moves == madeFor }
