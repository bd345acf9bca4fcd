package review

import (
	"context"
	"slices"

	"example.com/oware"
	"example.com/oware/engine"
)

const (
	// All the moves get this part of a position's nodes, and the rest goes to those that may be good.
	glancePart = 5
	// A move that seems to lose half an inaccuracy's worth is searched again, so
	// many times as far, before anyone is blamed for it.
	secondLook = 8
	// A move that seems to lose more than this is not searched again, unless it was played.
	hopelessLoss = 0.2
)

func judgeBySearch(ctx context.Context, e *engine.Engine, game *oware.Game, move oware.Move, o Options) (m Move, err error) {
	var lines []engine.Line
	var worth []float64
	glance, long := max(1, o.Nodes/glancePart), secondLook*o.Nodes
	for _, nodes := range []uint64{glance, max(1, o.Nodes-glance), long, long} {
		limits := engine.Limits{Nodes: nodes, Moves: contenders(lines, worth, move), Tables: o.Tables}
		found, err := e.Analyse(ctx, game, limits, nil)
		if err != nil {
			return m, err
		}
		lines = slices.Concat(found.Lines, slices.DeleteFunc(lines, func(l engine.Line) bool { return slices.Contains(limits.Moves, l.Moves[0]) }))
		worth = anchoredToBook(game, worths(game, lines, o.Tables))
		m = judge(lines, worth, move)
		m.countSeeds(game, lines, worth)
		// If the contenders have sunk below a move that was left out, that has yet to prove itself.
		doubtful, proven := m.Loss >= inaccuracyLoss/2 || m.Verdict.IsFault(), slices.Contains(limits.Moves, m.Better[0])
		if proven && (!doubtful || nodes == long) {
			break
		}
	}
	return m, nil
}

// contenders returns the moves on which the verdict of the one played may still turn.
func contenders(lines []engine.Line, worth []float64, played oware.Move) (moves []oware.Move) {
	for i, line := range lines {
		if line.Moves[0] == played || slices.Max(worth)-worth[i] <= hopelessLoss {
			moves = append(moves, line.Moves[0])
		}
	}
	return moves
}
