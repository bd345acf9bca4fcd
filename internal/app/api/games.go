package api

import (
	"context"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/record"
)

const gamesPerPage = 30

func (c *Call) game(ctx context.Context, id string) (saved.Game, error) {
	return saved.Get(ctx, c.Store, c.Holder, id)
}

func (c *Call) tell(g saved.Game, kept int) wire.Game {
	return wire.NewGame(g, kept, c.Holder, c.Words)
}

// eachGame reads games one at a time, so that many take no more memory than one. It returns those that are damaged.
func (c *Call) eachGame(ctx context.Context, games []saved.Heading, visit func(saved.Game) error) ([]wire.DamagedGame, error) {
	damaged := []wire.DamagedGame{}
	for _, listed := range games {
		g, err := c.game(ctx, listed.ID)
		if err == nil {
			err = visit(g)
		}
		if damage, ok := errors.AsType[*saved.DamagedError](err); ok {
			c.Log.Warn("a game is left out", "error", err)
			damaged = append(damaged, wire.DamagedGame{ID: listed.ID, Updated: damage.Updated.UTC()})
		} else if err != nil && !errors.Is(err, saved.ErrNotFound) { // it may have been deleted meanwhile
			return nil, err
		}
	}
	return damaged, nil
}

func (c *Call) listGames(ctx context.Context, page wire.PageRequest) (list wire.GameList, err error) {
	games, err := c.Store.List(ctx, c.Holder, max(0, page.Skip), gamesPerPage+1)
	if err != nil {
		return list, err
	}
	list = wire.GameList{Games: []wire.GameSummary{}, More: len(games) > gamesPerPage}
	list.Damaged, err = c.eachGame(ctx, games[:min(len(games), gamesPerPage)], func(g saved.Game) error {
		list.Games = append(list.Games, wire.NewGameSummary(g, c.Holder, c.Words))
		return nil
	})
	return list, err
}

func (c *Call) createGame(_ context.Context, setup wire.GameSetup) (wire.Game, error) {
	game, err := setup.Begin(rand.Uint64())
	if err != nil {
		return wire.Game{}, err
	}
	g, err := saved.Create(c.Store, saved.Game{Game: game, Heading: saved.Heading{Owner: c.Holder}})
	return c.tell(g, 0), err
}

func (c *Call) getGame(ctx context.Context, named wire.Named) (wire.Game, error) {
	g, err := c.game(ctx, named.ID)
	if err != nil {
		return wire.Game{}, err
	}
	return c.tell(g, 0), nil
}

func (c *Call) deleteGame(ctx context.Context, named wire.Named) (none wire.Nothing, _ error) {
	if g, err := c.game(ctx, named.ID); err == nil && g.Live() {
		return none, wire.ErrStillOpen
	} else if err != nil && !errors.As(err, new(*saved.DamagedError)) {
		return none, err
	}
	return none, c.Store.Delete(c.Holder, named.ID)
}

// gameStudy gives a game to be reviewed or analysed, which would be cheating while a room runs it.
func (c *Call) gameStudy(ctx context.Context, named wire.Named) (wire.Study, error) {
	g, err := c.game(ctx, named.ID)
	if errors.Is(err, saved.ErrNotFound) {
		var entry library.Entry
		if entry, err = c.Library.Entry(ctx, c.Holder, named.ID); err == nil {
			return c.entryStudy(entry)
		}
	}
	if err != nil {
		return wire.Study{}, err
	} else if g.Live() {
		return wire.Study{}, wire.ErrStillPlaying
	}
	study, err := wire.NewStudy(g.Record(), c.Words)
	if err != nil {
		return wire.Study{}, err
	}
	return *study, nil
}

func (c *Call) gameRecord(ctx context.Context, named wire.Named) (wire.File, error) {
	g, err := c.game(ctx, named.ID)
	return wire.File{Name: g.Created.Format("oware-2006-01-02-1504") + ".ogn", Write: func(w io.Writer) error {
		return record.NewWriter(w, record.OGN).Write(g.Record())
	}}, err
}

func (c *Call) exportGames(ctx context.Context, _ wire.Nothing) (wire.File, error) {
	games, err := c.Store.List(ctx, c.Holder, 0, math.MaxInt32)
	slices.Reverse(games)
	return wire.File{Name: "oware-games.ogn", Write: func(w io.Writer) error {
		writer := record.NewWriter(w, record.OGN)
		if _, err := c.eachGame(ctx, games, func(g saved.Game) error { return writer.Write(g.Record()) }); err != nil {
			return err
		}
		return c.Library.Each(ctx, c.Holder, func(entry library.Entry) error {
			_, err := io.WriteString(w, "\n"+entry.Text)
			return err
		})
	}}, err
}
