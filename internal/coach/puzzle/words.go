package puzzle

import (
	"example.com/oware"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/locale"
)

// mostShown is the most moves of a refutation that a solver is asked to watch.
const mostShown = 12

// Verdict answers a legal move at one step of a puzzle.
type Verdict struct {
	Move  oware.Move
	Right bool
	Text  string
	// Game is the puzzle played on: with North's answer to the right move, or the refutation of a wrong one.
	Game *oware.Game
}

// Verdicts judges every legal move at a step, the right one first.
func (p Puzzle) Verdicts(step int, words *locale.Catalogue) []Verdict {
	right := Verdict{Move: p.Solution[2*step], Right: true, Game: p.Game(min(2*step+2, len(p.Solution)))}
	right.Text = p.praise(right.Game, words)
	verdicts := []Verdict{right}
	for _, line := range p.Refutations[step] {
		text := p.refutation(motif.After(p.Game(2*step), line...), 2*step, words)
		if len(line) > mostShown {
			text += " " + words.T("puzzle.wrong.long", locale.With{"Moves": len(line)})
			line = line[:mostShown]
		}
		verdicts = append(verdicts, Verdict{Move: line[0], Text: text, Game: motif.After(p.Game(2*step), line...)})
	}
	return verdicts
}

func (p Puzzle) praise(game *oware.Game, words *locale.Catalogue) string {
	if o := game.Outcome(); o.Over() {
		return words.T("puzzle.won", locale.With{"South": o.Score[oware.South], "North": o.Score[oware.North]})
	}
	if game.Len() < len(p.Solution) {
		return words.T("puzzle.onward", locale.With{"Reply": p.Solution[game.Len()-1]})
	}
	won, lost := harvests(game, 0)
	if lost > 0 {
		return words.T("puzzle.traded", locale.With{"Won": won, "Lost": lost})
	}
	return words.T("puzzle.gained", locale.With{"Won": won})
}

// harvests is what South and North have harvested after so many moves of a game.
func harvests(game *oware.Game, since int) (south, north int) {
	before, after := game.PositionAt(since).Stores(), game.Position().Stores()
	return after[oware.South] - before[oware.South], after[oware.North] - before[oware.North]
}

// refutation tells what the board shows of a wrong move, played after so many others.
func (p Puzzle) refutation(game *oware.Game, before int, words *locale.Catalogue) string {
	try, o := game.Account(before), game.Outcome()
	won, lost := harvests(game, before)
	switch {
	case o.Winner == oware.NorthWins || o.Winner == oware.Draw:
		return words.T("puzzle.wrong.ends", locale.With{"Pit": try.Move, "South": o.Score[oware.South], "North": o.Score[oware.North]})
	case len(try.Cancelled) > 0:
		return words.T("puzzle.wrong.grand-slam", locale.With{"Pit": try.Move})
	case lost > won && won > 0:
		return words.T("puzzle.wrong.trade", locale.With{"Pit": try.Move, "Won": won, "Lost": lost})
	case lost > won:
		return words.T("puzzle.wrong.loses", locale.With{"Pit": try.Move, "Lost": lost})
	}
	solved := p.Game(len(p.Solution))
	reply, best := game.Account(before+1).Move, Profit(game.PositionAt(before), solved.Position())
	switch {
	case solved.Outcome().Over():
		return words.T("puzzle.wrong.goes-on", locale.With{"Pit": try.Move, "Reply": reply})
	case lost > 0:
		return words.T("puzzle.wrong.gives-back", locale.With{"Pit": try.Move, "Won": won, "Lost": lost, "Best": best})
	case won > 0:
		return words.T("puzzle.wrong.settles", locale.With{"Pit": try.Move, "Won": won, "Best": best})
	}
	return words.T("puzzle.wrong.answered", locale.With{"Pit": try.Move, "Reply": reply, "Best": best})
}

// Hints returns the two hints of a step: the idea, and then the pit.
func (p Puzzle) Hints(step int, words *locale.Catalogue) [2]string {
	return [2]string{p.idea(step, words), words.T("puzzle.hint.pit", locale.With{"Pit": p.Solution[2*step]})}
}

func (p Puzzle) idea(step int, words *locale.Catalogue) string {
	solved := p.Game(len(p.Solution))
	if move := solved.Account(2 * step); move.Harvested() > 0 {
		return words.T("puzzle.hint.harvest", locale.With{"Landing": move.Landing()})
	}
	for n := 2*step + 2; n < solved.Len(); n += 2 {
		if later := solved.Account(n); later.Harvested() > 0 {
			return words.T("puzzle.hint.prepare", locale.With{"Landing": later.Landing()})
		}
	}
	return words.T("puzzle.hint.outlast")
}
