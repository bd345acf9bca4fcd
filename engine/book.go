package engine

import (
	"slices"

	"example.com/oware"
	"example.com/oware/internal/core/book"
)

// BookMove is what the opening book says of a move.
type BookMove struct {
	Move  oware.Move
	Score Score
	// Chosen marks the moves that the book plays: the best and its equals. None
	// is chosen near the end of the book's best line.
	Chosen bool
}

// Book returns every legal move, the best first, if the opening book holds the
// game's position. It holds none under rules whose moves differ from oware.Abapa's.
func Book(game *oware.Game) (moves []BookMove) {
	if !book.Serves(game.Rules()) || game.Outcome().Over() {
		return nil
	}
	b, p := book.Embedded(), game.Position()
	choices := b.Choices(p)
	for _, m := range b.Moves(p) {
		moves = append(moves, BookMove{m.Move, Score{value: m.Score}, slices.Contains(choices, m)})
	}
	return moves
}

// ChooseFromBook returns one of the book's chosen moves, as the seed decides,
// if it has any for the game's position.
func ChooseFromBook(game *oware.Game, seed uint64) (move BookMove, ok bool) {
	moves := slices.DeleteFunc(Book(game), func(m BookMove) bool { return !m.Chosen })
	if len(moves) == 0 {
		return move, false
	}
	return moves[chance(game, seed).IntN(len(moves))], true
}
