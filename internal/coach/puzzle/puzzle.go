// Package puzzle holds the collection of puzzles, and judges a solver's tries.
package puzzle

import (
	"slices"
	"time"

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

// Find returns the puzzle with an id.
func Find(id string) (Puzzle, bool) {
	puzzles := All()
	if i := slices.IndexFunc(puzzles, func(p Puzzle) bool { return p.ID() == id }); i >= 0 {
		return puzzles[i], true
	}
	return Puzzle{}, false
}

// Daily returns the puzzle of a calendar date: a combination of middling
// difficulty. None comes again until all such have had their day.
func Daily(date time.Time) Puzzle {
	const easiest, hardest = 900, 1500
	fit := slices.DeleteFunc(slices.Clone(All()), func(p Puzzle) bool {
		return p.Steps() < 2 || p.Rating < easiest || p.Rating >= hardest
	})
	year, month, day := date.Date()
	days := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	return fit[(days%len(fit)+len(fit))%len(fit)]
}

// Next returns the unseen puzzle nearest to a rating. Once all have been
// seen, it returns the one that comes first in seen.
func Next(rating int, seen []string) Puzzle {
	place := map[string]int{}
	for i, id := range seen {
		place[id] = i + 1
	}
	distance := func(p Puzzle) int { return max(p.Rating-rating, rating-p.Rating) }
	return slices.MinFunc(All(), func(a, b Puzzle) int {
		if sooner := place[a.ID()] - place[b.ID()]; sooner != 0 {
			return sooner
		}
		return distance(a) - distance(b)
	})
}
