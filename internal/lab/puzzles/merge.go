package puzzles

import (
	"slices"

	"example.com/oware"
	"example.com/oware/internal/coach/puzzle"
)

// Merge returns puzzles in their order, with their themes read afresh, less
// each that shares its id or the position of any step with an earlier one.
func Merge(all []puzzle.Puzzle) (kept []puzzle.Puzzle) {
	ids, spent := map[string]bool{}, map[oware.Position]bool{}
	for _, p := range all {
		steps := stepsOf(p)
		if ids[p.ID()] || slices.ContainsFunc(steps, func(step oware.Position) bool { return spent[step] }) {
			continue
		}
		ids[p.ID()] = true
		for _, step := range steps {
			spent[step] = true
		}
		p.Themes = puzzle.ThemesOf(p.Game(len(p.Solution)))
		kept = append(kept, p)
	}
	return kept
}

// stepsOf lists the positions in which the solver has to move.
func stepsOf(p puzzle.Puzzle) (steps []oware.Position) {
	solved := p.Game(len(p.Solution))
	for step := range p.Steps() {
		steps = append(steps, solved.PositionAt(2*step))
	}
	return steps
}
