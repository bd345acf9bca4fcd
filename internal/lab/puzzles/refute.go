package puzzles

import (
	"context"
	"slices"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/puzzle"
)

// longestRefutation allows for an endgame whose cost shows only at the gathering.
const longestRefutation = 200

func refutations(game *oware.Game, wrong []engine.Line) (lines [][]oware.Move) {
	for _, line := range wrong {
		lines = append(lines, refutation(game.Clone(), line.Moves))
	}
	slices.SortFunc(lines, slices.Compare)
	return lines
}

// refutation cuts a wrong move's line where its point shows: at the game's end,
// or at South's worst loss that the next move does not make good, or else after North's answer.
func refutation(game *oware.Game, line []oware.Move) []oware.Move {
	start := game.Position()
	var profits []int
	for n, move := range line[:min(len(line), horizon+1)] {
		if game.Play(move) != nil {
			break
		}
		if o := game.Outcome(); o.Over() && o.Winner != oware.SouthWins && n < horizon {
			return line[:n+1]
		}
		profits = append(profits, puzzle.Profit(start, game.Position()))
	}
	length, worst := min(2, len(profits)), 0
	for n := 1; n < len(profits); n += 2 {
		if settled := profits[min(n+1, len(profits)-1)]; settled < worst && profits[n] < profits[n-1] {
			length, worst = n+1, settled
		}
	}
	return line[:length]
}

// completeRefutations replaces each line that does not show why its move fails, as when the search's
// line stops short or the cost comes late. It reports whether they all show it now.
func (j judge) completeRefutations(ctx context.Context, p puzzle.Puzzle) bool {
	complete := true
	for step, lines := range p.Refutations {
		for i, line := range lines {
			if !p.Refutes(step, line) {
				lines[i] = j.playOut(ctx, p, step, line[0])
				complete = complete && p.Refutes(step, lines[i])
			}
		}
	}
	return complete
}

// playOut searches move by move after a wrong one, until North has made a point that South's next move does not undo.
func (j judge) playOut(ctx context.Context, p puzzle.Puzzle, step int, wrong oware.Move) []oware.Move {
	game, line := p.Game(2*step), []oware.Move{wrong}
	for game.Play(line[len(line)-1]) == nil && !game.Outcome().Over() && len(line) <= longestRefutation {
		found, err := j.search(ctx, game, 1)
		if err != nil {
			break
		}
		longer := append(slices.Clone(line), found[0].Moves[0])
		if len(line)%2 == 0 && p.Refutes(step, line) && p.Refutes(step, longer) {
			break
		}
		line = longer
	}
	return line
}
