package api

import (
	"context"
	"slices"

	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/wire"
)

const gamesExplored = 8

func (c *Call) explore(ctx context.Context, asked wire.ExploreRequest) (wire.Explored, error) {
	game, err := asked.Game()
	if err != nil {
		return wire.Explored{}, err
	} else if !slices.Contains([]library.Among{"", library.AmongAll, library.AmongSouth, library.AmongNorth, library.AmongImported}, asked.Among) {
		return wire.Explored{}, wire.ErrBadRequest
	}
	book, err := c.Thinker.Book(ctx, game)
	if err != nil {
		return wire.Explored{}, err
	}
	cards, err := c.Library.Cards(ctx, c.Holder)
	return wire.NewExplored(game, book, library.Explore(cards, game.Rules(), game.Position(), asked.Among, gamesExplored)), err
}
