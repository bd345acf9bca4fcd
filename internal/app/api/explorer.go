package api

import (
	"context"
	"math"
	"slices"

	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/saved"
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
	cards, err := c.cards(ctx)
	return wire.NewExplored(game, book, library.Explore(cards, game.Rules(), game.Position(), asked.Among, gamesExplored)), err
}

func (c *Call) cards(ctx context.Context) (cards []*library.Card, _ error) {
	games, err := c.Store.List(ctx, c.Holder, 0, math.MaxInt32)
	if err != nil {
		return nil, err
	}
	_, err = c.eachGame(ctx, games, func(g saved.Game) error {
		if !g.Live() {
			cards = append(cards, new(library.CardOf(g, c.Holder)))
		}
		return nil
	})
	return cards, err
}
