package think

import (
	"context"

	"example.com/oware"
	"example.com/oware/engine"
)

// Book gives what the opening book says of a game's position, once the book is at hand.
func (t *Thinker) Book(ctx context.Context, game *oware.Game) ([]engine.BookMove, error) {
	if err := t.book(ctx); err != nil {
		return nil, err
	}
	return engine.Book(game), nil
}
