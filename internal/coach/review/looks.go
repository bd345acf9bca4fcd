package review

import (
	"context"
	"math"
	"slices"

	"example.com/oware"
	"example.com/oware/engine"
)

// A look is one search of a position. Each is longer than the last, and is taken only while the verdict may turn on it.
type look struct {
	tenths uint64  // of a position's nodes
	within float64 // it leaves out the moves that seem to lose more, but not the one played
	lines  int     // it scores so many of the best, or all; and the one played
	// settles is told by how much the best other move beats the one played.
	settles func(m Move, gap float64) bool
}

var (
	glance    = look{2, 1, 0, func(Move, float64) bool { return false }}
	firstLook = look{8, 0.4, 2, isPlain}
	closeLook = look{30, 0.2, 0, isClearOfBorders}
	lastLook  = look{60, 0.2, 0, func(Move, float64) bool { return true }}
	// The last is there twice, in case its moves sink below one that it left out.
	looks = []look{glance, firstLook, closeLook, lastLook, lastLook}
)

// A gap this near to the border between two verdicts may be on its other side.
const borderWidth = 0.04

// isPlain reports a move that is plainly sound, or plainly a blunder.
func isPlain(m Move, gap float64) bool {
	const hopeless, decided = 0.55, 0.02
	if m.Verdict.IsFault() || gap >= inaccuracyLoss/2 {
		return gap >= hopeless
	}
	return m.Verdict == Forced || math.Abs(gap) >= borderWidth || m.before <= decided || m.after >= 1-decided
}

func isClearOfBorders(_ Move, gap float64) bool {
	return min(math.Abs(gap-inaccuracyLoss), math.Abs(gap-mistakeLoss), math.Abs(gap-blunderLoss)) >= borderWidth
}

func (l look) nodes(each uint64) uint64 {
	return max(1, min(each, math.MaxUint64/l.tenths)*l.tenths/10)
}

func judgeBySearch(ctx context.Context, e *engine.Engine, game *oware.Game, move oware.Move, o Options) (m Move, err error) {
	var lines []engine.Line
	var worth []float64
	for _, l := range looks {
		limits := engine.Limits{Nodes: l.nodes(o.Nodes), Lines: l.lines, Moves: contenders(lines, worth, move, l.within), Tables: o.Tables}
		found, err := searchWith(ctx, e, game, move, limits)
		if err != nil {
			return m, err
		}
		lines = updated(lines, found, limits)
		worth = anchoredToBook(game, worths(game, lines, o.Tables))
		m = judge(lines, worth, move)
		m.countSeeds(game, lines, worth)
		// A better move that this look did not score has yet to prove itself.
		if lineOf(found, m.Better[0]) >= 0 && l.settles(m, bestOther(lines, worth, move)-m.after) {
			break
		}
	}
	return m, nil
}

// searchWith returns the lines that the limits ask for, and that of the move played.
func searchWith(ctx context.Context, e *engine.Engine, game *oware.Game, played oware.Move, limits engine.Limits) ([]engine.Line, error) {
	const aloneShare = 3 // one move needs about a third of the nodes to get as far
	found, err := e.Analyse(ctx, game, limits, nil)
	if err != nil || lineOf(found.Lines, played) >= 0 {
		return found.Lines, err
	}
	limits.Moves, limits.Depth, limits.Nodes = []oware.Move{played}, found.Depth, max(1, limits.Nodes/aloneShare)
	alone, err := e.Analyse(ctx, game, limits, nil)
	return append(found.Lines, alone.Lines...), err
}

// updated adds to a search's lines the earlier ones of the other moves. A move that it
// tried but did not score is no better than the last one that it did.
func updated(earlier, found []engine.Line, limits engine.Limits) []engine.Line {
	lines := slices.Clone(found)
	for _, line := range earlier {
		if lineOf(found, line.Moves[0]) >= 0 {
			continue
		}
		if slices.Contains(limits.Moves, line.Moves[0]) && line.Score.Centipawns() > found[limits.Lines-1].Score.Centipawns() {
			line.Score = found[limits.Lines-1].Score
		}
		lines = append(lines, line)
	}
	return lines
}

// contenders returns the moves on which the verdict of the one played may still turn.
func contenders(lines []engine.Line, worth []float64, played oware.Move, within float64) (moves []oware.Move) {
	for i, line := range lines {
		if line.Moves[0] == played || slices.Max(worth)-worth[i] <= within {
			moves = append(moves, line.Moves[0])
		}
	}
	return moves
}

func bestOther(lines []engine.Line, worth []float64, played oware.Move) (best float64) {
	for i, line := range lines {
		if line.Moves[0] != played {
			best = max(best, worth[i])
		}
	}
	return best
}

// lineOf returns the index of a move's line, or -1.
func lineOf(lines []engine.Line, move oware.Move) int {
	return slices.IndexFunc(lines, func(l engine.Line) bool { return l.Moves[0] == move })
}
