package server

import (
	"context"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
)

// computer plays the seats that have a level, with the server's engines.
type computer struct{ *Server }

func (c computer) Move(ctx context.Context, game *oware.Game, level engine.Level, seed uint64, clock *engine.Clock) (move oware.Move, thought time.Duration, err error) {
	if level == engine.MaxLevel {
		if known, ok := engine.ChooseFromBook(game, seed); ok {
			return known.Move, 0, nil
		}
	}
	limits := engine.Limits{Tables: c.tables.For(game.Rules())}
	if clock != nil {
		// A long clock is no reason to keep a person, or the other games, waiting.
		limits.Clock, limits.Time = clock, time.Second
	}
	err = c.engines.forLevel(level).use(ctx, func(ctx context.Context, e *engine.Engine) (err error) {
		start := time.Now()
		move, err = e.BestMove(ctx, game, level, seed, limits)
		thought = time.Since(start)
		return err
	})
	return move, thought, err
}

func (c computer) AcceptsStop(ctx context.Context, game *oware.Game, side oware.Side) (agrees bool, err error) {
	err = c.engines.quick.use(ctx, func(ctx context.Context, e *engine.Engine) error {
		agrees = e.AcceptsStop(ctx, game, side)
		return nil
	})
	return agrees, err
}
