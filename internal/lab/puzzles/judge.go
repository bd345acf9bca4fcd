// Package puzzles mines puzzles from self-play, grades them and checks them.
package puzzles

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/puzzle"
)

const (
	maxSteps = 6
	// horizon is how many moves of the engine's line must keep a puzzle's gain, and are read for a refutation.
	horizon = 8
)

// A standard is the least expected result of a solution's move, and its least lead over any other.
type standard struct{ best, gap float64 }

// Mining asks for more than checking, so that a search of another size seldom disagrees.
var (
	sifting  = standard{best: 0.5, gap: 0.25}
	mining   = standard{best: 0.62, gap: 0.35}
	checking = standard{best: 0.5, gap: 0.15}
)

// A judge scores positions by a search of a fixed size. Each starts afresh, so it is repeatable.
type judge struct {
	engine *engine.Engine
	nodes  uint64
	tables *endgame.Tables
	standard
}

func newJudge(nodes uint64, tables *endgame.Tables, s standard) judge {
	const nodesPerMB = 100_000
	return judge{engine.New(engine.Options{HashMB: int(min(256, 1+nodes/nodesPerMB))}), nodes, tables, s}
}

func (j judge) search(ctx context.Context, game *oware.Game, lines int) ([]engine.Line, error) {
	j.engine.Reset()
	analysis, err := j.engine.Analyse(ctx, game, engine.Limits{Nodes: j.nodes, Lines: lines, Tables: j.tables}, nil)
	return analysis.Lines, errors.Join(err, ctx.Err())
}

// onlyMove scores every move, and fails unless the first is the only good one.
func (j judge) onlyMove(ctx context.Context, game *oware.Game) ([]engine.Line, error) {
	lines, err := j.search(ctx, game, 0)
	if err != nil {
		return nil, err
	}
	move, best := lines[0].Moves[0], lines[0].Score.Expected()
	if best < j.best {
		return nil, fmt.Errorf("the best move, %v, expects only %.2f", move, best)
	}
	if len(lines) > 1 && best-lines[1].Score.Expected() < j.gap {
		return nil, fmt.Errorf("%v expects %.2f, and %v %.2f", move, best, lines[1].Moves[0], lines[1].Score.Expected())
	}
	known, _ := j.tables.Moves(game.Position())
	for _, m := range known {
		score := m.Value.Score(game.Position())
		if wins := score[oware.South] > score[oware.North]; wins != (m.Move == move) {
			return nil, fmt.Errorf("the search plays %v, and the tables score %v %d-%d", move, m.Move, score[0], score[1])
		}
	}
	return lines, nil
}

// solve follows the only moves from a position, and fails unless they lead to a gain.
func (j judge) solve(ctx context.Context, start oware.Position) (p puzzle.Puzzle, ok bool) {
	p.Position = start
	for range maxSteps {
		game := p.Game(len(p.Solution))
		lines, err := j.onlyMove(ctx, game)
		if err != nil || game.Len() == 0 && len(lines) == 1 {
			return p, false
		}
		best := lines[0].Moves
		p.Solution, p.Refutations = append(p.Solution, best[0]), append(p.Refutations, refutations(game, lines[1:]))
		lasts := keepsGain(game, best)
		if game = p.Game(len(p.Solution)); !game.Outcome().Over() && (!lasts || !puzzle.Ends(game)) {
			if len(best) < 2 {
				return p, false
			}
			p.Solution = append(p.Solution, best[1])
			if game = p.Game(len(p.Solution)); !game.Outcome().Over() {
				continue
			}
		}
		p.Themes = puzzle.ThemesOf(game)
		return p, puzzle.Ends(game) && len(p.Themes) > 0
	}
	return p, false
}

// keepsGain reports whether South stays in profit all along a line.
func keepsGain(game *oware.Game, line []oware.Move) bool {
	game = game.Clone()
	return !slices.ContainsFunc(line[:min(len(line), horizon)], func(move oware.Move) bool {
		return game.Play(move) != nil || puzzle.Profit(game.PositionAt(0), game.Position()) < puzzle.Gain
	})
}

// Check judges every puzzle again, by a search of so many nodes a step and by
// the tables if there are any. It reports each with its fault, or with nil.
func Check(ctx context.Context, puzzles []puzzle.Puzzle, nodes uint64, tables *endgame.Tables, report func(puzzle.Puzzle, error)) error {
	j := newJudge(nodes, tables, checking)
	for _, p := range puzzles {
		fault := j.check(ctx, p)
		if ctx.Err() != nil {
			break
		}
		report(p, fault)
	}
	return ctx.Err()
}

func (j judge) check(ctx context.Context, p puzzle.Puzzle) error {
	for step := range p.Steps() {
		lines, err := j.onlyMove(ctx, p.Game(2*step))
		if err != nil {
			return fmt.Errorf("step %d: %w", step+1, err)
		}
		if best := lines[0].Moves[0]; best != p.Solution[2*step] {
			return fmt.Errorf("step %d: %v is better than %v", step+1, best, p.Solution[2*step])
		}
	}
	for step, lines := range p.Refutations[:p.Steps()] {
		for _, line := range lines {
			if !p.Refutes(step, line) {
				return fmt.Errorf("step %d: %s does not show why it fails", step+1, oware.Letters(line))
			}
		}
	}
	solved := p.Game(len(p.Solution))
	if !puzzle.Ends(solved) {
		return errors.New("it ends with no gain to see")
	}
	if themes := puzzle.ThemesOf(solved); !slices.Equal(themes, p.Themes) {
		return fmt.Errorf("its themes are %v, not %v", themes, p.Themes)
	}
	return nil
}
