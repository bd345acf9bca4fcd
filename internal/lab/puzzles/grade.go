package puzzles

import (
	"context"

	"example.com/oware/engine"
	"example.com/oware/internal/coach/puzzle"
)

const (
	triesPerLevel = 8
	// A puzzle that no level ever fails has the lowest rating. Each level that always fails adds levelWorth.
	lowestRating = 400
	levelWorth   = 240
	// bands is the number of ranges of rating, each bandWidth wide, among which a collection is spread.
	bands     = 5
	bandStart = 500
	bandWidth = 250
)

// grade rates a puzzle by how often the levels below the top fail to play its whole solution.
func grade(ctx context.Context, e *engine.Engine, p puzzle.Puzzle) int {
	failures := 0
	for level := engine.MinLevel; level < engine.MaxLevel; level++ {
		for try := range uint64(triesPerLevel) {
			for step := range p.Steps() {
				move, err := e.BestMove(ctx, p.Game(2*step), level, uint64(level)*triesPerLevel+try, engine.Limits{})
				if err != nil || move != p.Solution[2*step] {
					failures++
					break
				}
			}
		}
	}
	return lowestRating + failures*levelWorth/triesPerLevel
}

func bandOf(rating int) int { return max(0, min(bands-1, (rating-bandStart)/bandWidth)) }
