// Package drill sets small endings to be won or held against the endgame tables, and judges each move.
package drill

import (
	"errors"
	"math/rand/v2"
	"slices"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/core/board"
)

// Rules are every drill's. The player is South.
const Rules = oware.Abapa

// Sizes are the numbers of seeds on offer. Every device has tables for them.
var Sizes = []int{4, 6, 8, 10, 12}

// Goal is what the player must do.
type Goal string

// The goals.
const (
	Win  Goal = "win"
	Hold Goal = "hold"
)

// metBy reports that a final score will do.
func (g Goal) metBy(score [2]int) bool {
	return score[oware.South] > score[oware.North] || g == Hold && score[oware.South] == score[oware.North]
}

// The bounds on the player's moves in a drill's shortest solution.
const shortest, longest = 3, 12

// ErrNoDrill says that no ending was found of that size and goal.
var ErrNoDrill = errors.New("no such drill")

// A Drill is a goal and the tables that defend against it, which must know its boards.
type Drill struct {
	Goal   Goal
	Tables *endgame.Tables
}

// Set finds an ending in which the goal can just be met, and the first move matters. The same luck gives the same one.
func (d Drill) Set(seeds int, luck uint64) (oware.Position, error) {
	const tries = 5000
	rng := rand.New(rand.NewPCG(luck, uint64(seeds)))
	for range tries {
		if p, ok := d.deal(seeds, rng); ok {
			game := oware.NewGameFrom(p, Rules)
			if keeping := len(d.keeping(game)); keeping > 0 && keeping < len(game.Legal()) && len(d.Solution(game)) >= shortest {
				return p, nil
			}
		}
	}
	return oware.Position{}, ErrNoDrill
}

// deal scatters the seeds, and fills the stores so that the tables give 25–23 or 24–24.
func (d Drill) deal(seeds int, rng *rand.Rand) (p oware.Position, ok bool) {
	var pits [oware.Pits]int
	for range seeds {
		pits[rng.IntN(oware.Pits)]++
	}
	taken := board.Seeds - seeds
	p, _ = oware.NewPosition(pits, [2]int{taken, 0}, oware.South) // it has all the seeds
	value, known := d.Tables.Probe(p)
	south := board.Seeds/2 - (seeds+int(value))/2
	if d.Goal == Win {
		south++
	}
	p, err := oware.NewPosition(pits, [2]int{south, taken - south}, oware.South)
	return p, known && err == nil && (seeds+int(value))%2 == 0 && !oware.NewGameFrom(p, Rules).Outcome().Over()
}

// Worth is the final score after a move: the real one if that ends the game, and otherwise the tables'.
func (d Drill) Worth(game *oware.Game, move oware.Move) [2]int {
	after := motif.Must(game.Preview(move))
	if after.Outcome.Over() {
		return after.Outcome.Score
	}
	value, _ := d.Tables.Probe(after.After)
	return value.Score(after.After)
}

// KeptByTables reports that a move's worth meets the goal.
func (d Drill) KeptByTables(game *oware.Game, move oware.Move) bool {
	return d.Goal.metBy(d.Worth(game, move))
}

// keeping lists the moves that the tables approve.
func (d Drill) keeping(game *oware.Game) []oware.Move {
	return slices.DeleteFunc(game.Legal(), func(move oware.Move) bool { return !d.KeptByTables(game, move) })
}

// Answer returns the game after the player's move and, unless that has ended it, the tables' best reply.
func (d Drill) Answer(game *oware.Game, move oware.Move) *oware.Game {
	if game = motif.After(game, move); game.Outcome().Over() {
		return game
	}
	lead := func(reply oware.Move) int {
		score := d.Worth(game, reply)
		return score[oware.South] - score[oware.North]
	}
	return motif.After(game, slices.MinFunc(game.Legal(), func(a, b oware.Move) int { return lead(a) - lead(b) }))
}

// Solution returns the player's moves on a shortest way to the goal in the real game, if there is one within
// the longest. The tables alone would not do, since a move that keeps their score may only go round in a circle.
func (d Drill) Solution(game *oware.Game) []oware.Move {
	type way struct {
		game  *oware.Game
		moves []oware.Move
	}
	seen := map[oware.Position]bool{}
	for ways := []way{{game, nil}}; len(ways) > 0 && len(ways[0].moves) < longest; ways = ways[1:] {
		for _, move := range d.keeping(ways[0].game) {
			next := way{d.Answer(ways[0].game, move), append(slices.Clip(ways[0].moves), move)}
			if end := next.game.Outcome(); end.Over() && d.Goal.metBy(end.Score) {
				return next.moves
			} else if !end.Over() && !seen[next.game.Position()] {
				seen[next.game.Position()], ways = true, append(ways, next)
			}
		}
	}
	return nil
}

// Effect is what a move has done for the goal.
type Effect string

// The effects.
const (
	Keeps  Effect = "keeps"
	Solved Effect = "solved"
	Throws Effect = "throws" // by the tables, or by a repetition that cannot be escaped
	Ends   Effect = "ends"   // the real game has ended short of the goal
)

// Judge gives the verdict on a legal move, and the game after the reply.
func (d Drill) Judge(game *oware.Game, move oware.Move) (Effect, *oware.Game) {
	after := d.Answer(game, move)
	switch end := after.Outcome(); {
	case end.Over() && d.Goal.metBy(end.Score):
		return Solved, after
	case end.Over():
		return Ends, after
	case d.KeptByTables(game, move) && d.open(after, longest):
		return Keeps, after
	}
	return Throws, after
}

// open is false if every way that the tables approve ends short of the goal within so many moves.
// The tables know nothing of the positions already played, whose repetition ends the real game.
func (d Drill) open(game *oware.Game, moves int) bool {
	if end := game.Outcome(); end.Over() {
		return d.Goal.metBy(end.Score)
	}
	return moves == 0 || slices.ContainsFunc(d.keeping(game), func(move oware.Move) bool { return d.open(d.Answer(game, move), moves-1) })
}

// Hint returns a move that leads on, if any does.
func (d Drill) Hint(game *oware.Game) (oware.Move, bool) {
	for _, move := range append(d.Solution(game), d.keeping(game)...) {
		if effect, _ := d.Judge(game, move); effect == Keeps || effect == Solved {
			return move, true
		}
	}
	return 0, false
}
