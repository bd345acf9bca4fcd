package engine

import (
	"math"
	"time"

	"example.com/oware"
	"example.com/oware/internal/core/search"
)

// Analysis is what a search has found.
type Analysis struct {
	Depth   int
	Nodes   uint64 // moves played in the search
	Elapsed time.Duration
	Lines   []Line // at least one, the best first
}

// Line is a move, followed by the play that the engine expects.
type Line struct {
	Moves []oware.Move
	Score Score
}

// Score is the worth of a line to the side that plays its first move.
type Score struct {
	value     int
	objective search.Objective
	won       bool // under search.Margin, whether the mover has the majority
}

func newAnalysis(r search.Result, game *oware.Game, objective search.Objective) Analysis {
	a := Analysis{r.Depth, r.Nodes, r.Elapsed, make([]Line, len(r.Lines))}
	won := game.Outcome().Winner.Is(game.Position().Turn())
	for i, line := range r.Lines {
		a.Lines[i] = Line{line.Moves, Score{line.Score, objective, won}}
	}
	return a
}

// The search's log-odds are scaled for pruning, and underrate a lead between
// good players. oware-lab calibrate measures this factor on them.
const calibrationTenths = 21

// Expected returns the expected result between strong players: 1 for a sure win,
// 0.5 for an even game or a draw, and 0 for a sure loss.
func (s Score) Expected() float64 {
	switch {
	case s.objective == search.Outcome:
		return search.Expected(s.value * calibrationTenths / 10)
	case s.won:
		return 1
	}
	return 0
}

// Forced returns the number of moves, of both sides, to a forced end: positive
// for a win and negative for a loss.
func (s Score) Forced() (moves int, ok bool) { return search.Forced(s.value) }

// Margin returns the expected final lead in seeds, in a game that goes on with
// its winner settled.
func (s Score) Margin() (seeds int, ok bool) {
	if s.objective != search.Margin {
		return 0, false
	}
	return int(math.Round(float64(s.value) / search.Seed)), true
}

// Centipawns returns the score for the engine protocol: 100 is about a 90%
// expected result, or one seed of Margin.
func (s Score) Centipawns() int {
	if s.objective == search.Margin {
		return s.value * 100 / search.Seed
	}
	return s.value * 100 / search.One
}
