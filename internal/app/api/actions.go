package api

import (
	"context"
	"errors"
	"time"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
)

// gameAtOneDevice refuses a room's game, which only its room may change and which gets no hints.
func (c *Call) gameAtOneDevice(ctx context.Context, id string) (saved.Game, error) {
	g, err := c.game(ctx, id)
	if err == nil && g.InRoom {
		err = wire.ErrNotNow
	}
	return g, err
}

func (c *Call) act(ctx context.Context, a wire.Action) (wire.Game, error) {
	g, err := c.gameAtOneDevice(ctx, a.ID)
	if err != nil {
		return wire.Game{}, err
	} else if a.Revision == nil || a.Elapsed < 0 {
		return wire.Game{}, wire.ErrBadRequest
	}
	next, declined := g, ""
	if *a.Revision != g.Revision {
		err = saved.ErrStale
	} else if next, err = c.change(ctx, g, a); errors.Is(err, play.ErrDeclined) {
		next, declined, err = g, wire.Declined(g.Actor().Other(), c.Words).Message, nil
	}
	if errors.Is(err, saved.ErrStale) {
		view, err := c.getGame(ctx, a.Named)
		view.Stale = true
		return view, err
	} else if err != nil {
		return wire.Game{}, err
	}
	kept := 0
	if a.Brief {
		kept = min(g.Len(), next.Len())
	}
	view := c.tell(next, kept)
	view.Declined = declined
	return view, nil
}

// change does an action and stores the game.
func (c *Call) change(ctx context.Context, g saved.Game, a wire.Action) (saved.Game, error) {
	spent := a.Spent(g.Game)
	if a.Type == wire.ActCharge && spent == 0 && !g.OutOfTime(0) { // a new revision would only make others' actions stale
		return g, nil
	}
	actions, thought, err := c.read(ctx, g.Game, a)
	if err != nil {
		return g, err
	}
	next, err := g.Apply(spent+thought, actions...)
	if err != nil {
		return g, err
	}
	return saved.Update(c.Store, g, next)
}

// read says what an action means where one device speaks for every person.
func (c *Call) read(ctx context.Context, g play.Game, a wire.Action) (actions []play.Action, thought time.Duration, err error) {
	actor := g.Actor()
	switch a.Type {
	case wire.ActMove:
		move, err := wire.MoveOf(a.Pit)
		return []play.Action{play.Move(actor, move)}, 0, err
	case wire.ActReply:
		move, thought, err := g.Reply(ctx, c.opponent())
		return []play.Action{move}, thought, err
	case wire.ActUndo:
		return []play.Action{play.Undo}, 0, nil
	case wire.ActResign:
		if a.Side != nil && g.People() == 2 {
			actor = *a.Side
		}
		return []play.Action{play.Resign(actor)}, 0, nil
	case wire.ActStop:
		offer, err := g.Propose(ctx, c.opponent(), actor, play.Stop)
		if g.People() == 2 {
			return []play.Action{offer, play.Accept(actor.Other(), play.Stop)}, 0, err
		}
		return []play.Action{offer}, 0, err
	case wire.ActFinish:
		return []play.Action{play.Finish}, 0, nil
	case wire.ActCharge:
		return nil, 0, nil
	}
	return nil, 0, wire.ErrBadRequest
}

func (c *Call) hint(ctx context.Context, named wire.Named) (wire.Hint, error) {
	g, err := c.gameAtOneDevice(ctx, named.ID)
	if err != nil {
		return wire.Hint{}, err
	}
	return c.hintFor(ctx, g.Game.Game)
}
