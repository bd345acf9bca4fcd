// Package puzzle holds the collection of puzzles, and judges a solver's tries.
package puzzle

import (
	"example.com/oware"
	"example.com/oware/internal/coach/motif"
)

// Rules are those of every puzzle.
const Rules = oware.Abapa

// Puzzle is a position in which South has one good move at every step.
type Puzzle struct {
	Position oware.Position
	// Solution is South's moves with North's answers.
	Solution []oware.Move
	// Refutations holds, for each of South's steps, a line that begins with each wrong move.
	Refutations [][][]oware.Move
	Rating      int
	Themes      []string
}

// ID depends on the position alone, so links and players' histories outlive a new collection.
func (p Puzzle) ID() string { return idOf(p.Position) }

// Steps is the number of moves that the solver has to find.
func (p Puzzle) Steps() int { return (len(p.Solution) + 1) / 2 }

// Game returns the puzzle with so many moves of its solution played.
func (p Puzzle) Game(moves int) *oware.Game {
	return motif.After(oware.NewGameFrom(p.Position, Rules), p.Solution[:moves]...)
}

// Gain is the least profit, in seeds, at which a puzzle may end.
const Gain = 2

// Profit is the seeds that South has harvested since a position, less North's.
func Profit(from, to oware.Position) int {
	before, after := from.Stores(), to.Stores()
	return after[oware.South] - before[oware.South] - after[oware.North] + before[oware.North]
}

// Ends reports whether anyone can see what South has gained in a game: a
// win, or a harvest just made whose profit no reply takes back.
func Ends(game *oware.Game) bool {
	if o := game.Outcome(); o.Over() {
		return o.Winner == oware.SouthWins && o.Ending != oware.Repetition
	}
	if game.Len() == 0 || game.Position().Turn() != oware.North || game.Account(game.Len()-1).Harvested() == 0 {
		return false
	}
	return Profit(game.PositionAt(0), game.Position())-threat(game) >= Gain
}

// Refutes reports whether a line that begins with a wrong move at a step shows why it fails. Either the game ends
// without a win, or North has answered and South has less than the solution gives: no win, or a smaller profit.
func (p Puzzle) Refutes(step int, line []oware.Move) bool {
	from, solved := p.Game(2*step), p.Game(len(p.Solution))
	start, tried := from.Position(), motif.After(from, line...)
	if o := tried.Outcome(); o.Over() {
		return o.Winner != oware.SouthWins
	}
	return len(line) > 1 && (solved.Outcome().Over() || Profit(start, tried.Position()) < Profit(start, solved.Position()))
}

// threat is the most that the side to move can harvest at once.
func threat(game *oware.Game) int {
	_, seeds := motif.BiggestHarvest(game)
	return seeds
}
