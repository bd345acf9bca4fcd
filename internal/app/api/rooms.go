package api

import (
	"context"
	"math/rand/v2"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
)

// Rooms are the games that a server runs.
type Rooms interface {
	// Create opens a room for somebody at an address on the network.
	Create(ctx context.Context, game play.Game, listed bool, address string) (id string, err error)
	Find(ctx context.Context, id string) (saved.Game, error)
	Lobby(ctx context.Context) ([]saved.Game, error)
}

func (c *Call) createRoom(ctx context.Context, setup wire.RoomSetup) (wire.Created, error) {
	game, err := setup.Begin(c.Holder, rand.Uint64())
	if err != nil {
		return wire.Created{}, err
	}
	id, err := c.Rooms.Create(ctx, game, setup.Listed, c.Address)
	return wire.Created{ID: id}, err
}

func (c *Call) lobby(ctx context.Context, _ wire.Nothing) (wire.Lobby, error) {
	games, err := c.Rooms.Lobby(ctx)
	lobby := wire.Lobby{Games: make([]wire.GameSummary, len(games))}
	for i, g := range games {
		lobby.Games[i] = wire.NewGameSummary(g, c.Holder, c.Words)
	}
	return lobby, err
}

func (c *Call) site(context.Context, wire.Nothing) (wire.Site, error) {
	return wire.Site{URL: c.Site, LocalOnly: c.LocalOnly}, nil
}

func (c *Call) invitation(ctx context.Context, named wire.Named) (wire.Invitation, error) {
	g, err := c.Rooms.Find(ctx, named.ID)
	if err != nil {
		return wire.Invitation{}, err
	}
	link := c.Site + "/room/" + g.ID
	code, err := DrawQR(link)
	return wire.Invitation{Link: link, LocalOnly: c.LocalOnly, QR: code}, err
}
