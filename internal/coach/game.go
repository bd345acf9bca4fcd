package coach

import (
	"fmt"

	"example.com/oware"
)

// gameAfter returns a copy of a game with more moves, which come from the
// engine or from tested data and so must be legal.
func gameAfter(game *oware.Game, moves ...oware.Move) *oware.Game {
	next := game.Clone()
	for _, move := range moves {
		if err := next.Play(move); err != nil {
			panic(fmt.Errorf("the coach played an illegal move in %v: %w", next.Position(), err))
		}
	}
	return next
}
