package server

import (
	"context"
	"errors"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/club/room"
	"example.com/oware/internal/disk/store"
	"example.com/oware/internal/locale"
)

const hintNodes = 500_000

type action struct {
	Type     string
	Revision *int
	Pit      *uint8
	Side     *oware.Side
}

// act changes a game and stores it. An action meant for an earlier revision,
// such as one sent twice or from a tab left behind, does nothing.
func (s *Server) act(r *request, g *store.Game) (any, error) {
	var a action
	if err := r.decode(&a); err != nil {
		return nil, err
	}
	if a.Revision == nil {
		return nil, errBadRequest
	}
	if *a.Revision != g.Revision {
		return showStale(r, g)
	}
	err := s.apply(r.Context(), g, a)
	if errors.Is(err, room.ErrDeclined) {
		view := newGameView(g, r)
		view.Declined = r.words.T("offer.declined", locale.With{"Side": r.words.Side(room.Seats(g.Levels).Actor(g.Game).Other())})
		return view, nil
	}
	if err == nil {
		err = s.store.Update(g)
	}
	if errors.Is(err, store.ErrStale) {
		return s.withGame(showStale)(r)
	} else if err != nil {
		return nil, err
	}
	return showGame(r, g)
}

func showStale(r *request, g *store.Game) (any, error) {
	view := newGameView(g, r)
	view.Stale = true
	return view, nil
}

func (s *Server) apply(ctx context.Context, g *store.Game, a action) error {
	seats := room.Seats(g.Levels)
	switch a.Type {
	case "move":
		switch {
		case a.Pit == nil || *a.Pit >= oware.Pits:
			return errBadRequest
		case seats.ComputerToMove(g.Game):
			return errNotNow
		case g.Len() >= room.MaxMoves:
			return errTooLong
		}
		return g.Play(oware.Move(*a.Pit))
	case "reply":
		if !seats.ComputerToMove(g.Game) {
			return errNotNow
		}
		return s.reply(ctx, g)
	case "undo":
		if !seats.Undo(g.Game) {
			return errNotNow
		}
		return nil
	case "resign":
		if a.Side != nil && seats.People() == 2 {
			return g.Resign(*a.Side)
		}
		return g.Resign(seats.Actor(g.Game))
	case "stop":
		return s.stop(ctx, g)
	case "finish":
		return g.Finish()
	}
	return errBadRequest
}

func (s *Server) reply(ctx context.Context, g *store.Game) error {
	move, _, err := computer{s}.Move(ctx, g.Game, engine.Level(g.Levels[g.Position().Turn()]), g.Seed, nil)
	if err != nil {
		return err
	}
	return g.Play(move)
}

func (s *Server) stop(ctx context.Context, g *store.Game) error {
	seats := room.Seats(g.Levels)
	if seats.People() == 2 || seats.ComputerOffersToStop(g.Game) || g.Outcome().Over() {
		return g.Agree()
	}
	if agrees, err := (computer{s}).AcceptsStop(ctx, g.Game, seats.Actor(g.Game).Other()); err != nil {
		return err
	} else if !agrees {
		return room.ErrDeclined
	}
	return g.Agree()
}

func (s *Server) hint(r *request, g *store.Game) (any, error) {
	var best oware.Move
	tables := s.tables.For(g.Rules())
	err := s.engines.deep.use(r.Context(), func(ctx context.Context, e *engine.Engine) error {
		found, err := e.Analyse(ctx, g.Game, engine.Limits{Nodes: hintNodes, Lines: 1, Tables: tables}, nil)
		if err == nil {
			best = found.Lines[0].Moves[0]
		}
		return err
	})
	return map[string]any{"pit": int(best), "text": r.words.Hint(best, g.Position(), tables)}, err
}
