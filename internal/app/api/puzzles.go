package api

import (
	"context"
	"time"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/coach/puzzle"
)

const maxPuzzleRating = 4000

func (c *Call) getPuzzle(ctx context.Context, named wire.Named) (wire.Puzzle, error) {
	return c.tellPuzzle(ctx, func() (puzzle.Puzzle, bool) { return puzzle.Find(named.ID) })
}

func (c *Call) dailyPuzzle(ctx context.Context, day wire.DayRequest) (wire.Puzzle, error) {
	date, err := time.Parse(time.DateOnly, day.Date)
	if err != nil {
		return wire.Puzzle{}, wire.ErrBadRequest
	}
	return c.tellPuzzle(ctx, func() (puzzle.Puzzle, bool) { return puzzle.Daily(date), true })
}

func (c *Call) nextPuzzle(ctx context.Context, solver wire.Solver) (wire.Puzzle, error) {
	if solver.Rating < 0 || solver.Rating > maxPuzzleRating {
		return wire.Puzzle{}, wire.ErrBadRequest
	}
	return c.tellPuzzle(ctx, func() (puzzle.Puzzle, bool) { return puzzle.Next(solver.Rating, solver.Theme, solver.Seen) })
}

func (c *Call) tellPuzzle(ctx context.Context, choose func() (puzzle.Puzzle, bool)) (wire.Puzzle, error) {
	if c.Puzzles != nil {
		if err := c.Puzzles(ctx); err != nil {
			return wire.Puzzle{}, err
		}
	}
	p, ok := choose()
	if !ok {
		return wire.Puzzle{}, wire.ErrNotFound
	}
	return wire.NewPuzzle(p, c.Words), nil
}
