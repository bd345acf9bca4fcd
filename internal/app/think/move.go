package think

import (
	"cmp"
	"context"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/review"
	"example.com/oware/internal/core/novice"
	"example.com/oware/internal/locale"
)

const hintNodes = 500_000

// Move returns a level's move, and how long it thought, not counting the wait
// for an engine. The top level plays from the book while it can. The clock may be nil.
func (s Share) Move(ctx context.Context, game *oware.Game, level engine.Level, seed uint64, clock *engine.Clock) (move oware.Move, thought time.Duration, err error) {
	engines, limits, asked := s.thinker.quick, engine.Limits{}, time.Now()
	if level == engine.MaxLevel {
		// Asking early has the tables ready by the endgame, and the network by the end of the book.
		limits.Tables = s.thinker.tables.For(game.Rules())
		if err := s.thinker.book(ctx); err != nil {
			return 0, 0, err
		}
		if known, ok := engine.ChooseFromBook(game, seed); ok {
			// A phone has one thread, so this move goes out first. The network's first use will tell of a failure.
			time.AfterFunc(time.Second, func() { _ = s.thinker.network(context.WithoutCancel(ctx)) })
			return known.Move, 0, nil
		}
	}
	if level > novice.Levels {
		if err := s.thinker.network(ctx); err != nil {
			return 0, 0, err
		}
	}
	if level == engine.MaxLevel {
		// The first use of the book and of the network takes a slow phone a while, which is part of the wait.
		engines, limits.Time = s.thinker.deep, s.within-min(time.Since(asked).Truncate(100*time.Millisecond), s.within*3/4)
	}
	if clock != nil {
		// A long clock is no reason to keep a person, or the other games, waiting.
		limits.Clock, limits.Time = clock, min(time.Second, cmp.Or(s.within, time.Second))
	}
	err = engines.use(ctx, s.visitor, func(ctx context.Context, e Engine) (err error) {
		start := time.Now()
		move, err = e.BestMove(ctx, game, level, seed, limits)
		thought = time.Since(start)
		return err
	})
	return move, thought, err
}

// AcceptsStop reports whether the computer, playing a side, agrees to stop.
func (s Share) AcceptsStop(ctx context.Context, game *oware.Game, side oware.Side) (agrees bool, err error) {
	if err := s.thinker.network(ctx); err != nil {
		return false, err
	}
	err = s.thinker.quick.use(ctx, s.visitor, func(ctx context.Context, e Engine) error {
		agrees = e.AcceptsStop(ctx, game, side)
		return nil
	})
	return agrees, err
}

// Hint is a good move, the words that suggest it, and its idea, which does not name it.
type Hint struct {
	Move         oware.Move
	Text, Reason string
}

// Hint finds a good move.
func (s Share) Hint(ctx context.Context, game *oware.Game, words *locale.Catalogue) (hint Hint, err error) {
	if err := s.thinker.network(ctx); err != nil {
		return hint, err
	}
	var found engine.Analysis
	tables := s.thinker.tablesToShow(ctx, game)
	err = s.thinker.deep.use(ctx, s.visitor, func(ctx context.Context, e Engine) (err error) {
		found, err = e.Analyse(ctx, game, engine.Limits{Nodes: hintNodes, Lines: 1, Tables: tables}, nil)
		return err
	})
	if err != nil {
		return hint, err
	}
	line := found.Lines[0].Moves
	return Hint{line[0], words.Hint(line[0], game.Position(), tables), review.Idea(game, line, words)}, nil
}
