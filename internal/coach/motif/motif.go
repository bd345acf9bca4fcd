// Package motif reads facts off a board, with no words, for lessons, puzzles and reviews.
package motif

import (
	"fmt"

	"example.com/oware"
)

// After returns a copy of a game with more moves, which come from the
// engine or from tested data and so must be legal.
func After(game *oware.Game, moves ...oware.Move) *oware.Game {
	next := game.Clone()
	for _, move := range moves {
		if err := next.Play(move); err != nil {
			panic(fmt.Errorf("the coach played an illegal move in %v: %w", next.Position(), err))
		}
	}
	return next
}

// Accounts tells a legal line move by move.
func Accounts(game *oware.Game, line []oware.Move) []oware.Account {
	after := After(game, line...)
	accounts := make([]oware.Account, len(line))
	for i := range accounts {
		accounts[i] = after.Account(game.Len() + i)
	}
	return accounts
}

// Must unwraps what comes from the coach's own data, all of which the tests play.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("a lesson or a puzzle is wrongly written: %w", err))
	}
	return value
}
