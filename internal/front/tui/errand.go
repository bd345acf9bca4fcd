package tui

import (
	"cmp"
	"context"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/locale"
)

// An errand is work for the engine. It holds its own copy of the game, so it
// may run in any goroutine. Its reply goes to session.receive, unless the game
// has changed meanwhile.
type errand func(context.Context) reply

type replyKind int

const (
	moved replyKind = iota
	hinted
	agreed
	refused
)

type reply struct {
	kind replyKind
	move oware.Move
	err  error
}

// think asks for the move of the computer whose turn it is.
func (s *session) think() errand {
	game, level, seed := s.game.Clone(), engine.Level(s.players[s.turn()]), s.seed
	limits := engine.Limits{Tables: s.tables.For(game.Rules())}
	return func(ctx context.Context) reply {
		if level == engine.MaxLevel {
			if known, ok := engine.ChooseFromBook(game, seed); ok {
				return reply{moved, known.Move, nil}
			}
		}
		move, err := s.computer.BestMove(ctx, game, level, seed, limits)
		return reply{moved, move, err}
	}
}

func (s *session) hint() (errand, error) {
	if err := s.mayMove(); err != nil {
		return nil, err
	}
	game, tables := s.game.Clone(), s.tables.For(s.game.Rules())
	return func(ctx context.Context) reply {
		analysis, err := s.computer.Analyse(ctx, game, engine.Limits{Nodes: hintNodes, Lines: 1, Tables: tables}, nil)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return reply{err: err}
		}
		return reply{hinted, analysis.Lines[0].Moves[0], nil}
	}, nil
}

// stop accepts the standing offer, or else makes one. There is an errand only
// if the computer has to weigh it.
func (s *session) stop() (errand, error) {
	if err := s.mayDecide(); err != nil {
		return nil, err
	}
	if _, offered := s.offerer(); offered {
		return nil, s.answer(true)
	}
	if s.humans() == 2 {
		s.proposed = true
		return nil, nil
	}
	game, side := s.game.Clone(), s.actor().Other()
	return func(ctx context.Context) reply {
		if s.computer.AcceptsStop(ctx, game, side) {
			return reply{kind: agreed}
		}
		return reply{kind: refused}
	}, nil
}

// receive acts on a reply, and returns what the computer has to say, if anything.
func (s *session) receive(r reply) (string, error) {
	switch {
	case r.err != nil:
		return "", r.err
	case r.kind == moved:
		return "", s.sow(r.move)
	case r.kind == agreed:
		return "", s.change((*oware.Game).Agree)
	case r.kind == hinted:
		return s.words.Hint(r.move, s.game.Position(), s.tables.For(s.game.Rules())), nil
	}
	return s.words.T("offer.declined", locale.With{"Side": s.words.Side(s.actor().Other())}), nil
}
