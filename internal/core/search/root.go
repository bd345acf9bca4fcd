package search

import (
	"slices"

	"example.com/oware/internal/core/board"
)

const (
	// From this depth on, a window around a move's previous score pays.
	aspirationDepth = 4 * wholePly
	// Deepening ends this far past a forced end: reductions may hide a shorter one.
	forcedSlack = 8
)

type rootMove struct {
	node  node
	score int
	line  line
}

// listRoots visits the root's moves, which is the whole of depth 1.
func (w *worker) listRoots(moves board.Moves) {
	root := w.path[len(w.path)-1]
	w.roots = w.rootsBuf[:moves.Count()]
	for i := range w.roots {
		r := &w.roots[i]
		w.visit(&r.node, root, moves.First(), 1, true)
		r.score, r.line.length, r.line.moves[0] = -r.node.score, 1, uint8(r.node.move)
		moves = moves.Rest()
		w.promote(i)
	}
}

// promote moves the ith root move up past those with lower scores.
func (w *worker) promote(i int) {
	for ; i > 0 && w.roots[i].score > w.roots[i-1].score; i-- {
		w.roots[i], w.roots[i-1] = w.roots[i-1], w.roots[i]
	}
}

// iterate searches the root once more, so that its first moves, as many as
// wanted, are the best and have exact scores. It reports whether it finished.
func (w *worker) iterate(iteration, wanted int) bool {
	w.depth = depthOf(iteration)
	before, left := w.rootsBuf, w.depth-wholePly
	for i := range w.roots {
		r := &w.roots[i]
		score := -infinity
		if i < wanted {
			score = w.aspire(r, left)
		} else {
			alpha := w.roots[wanted-1].score
			if s := w.searchLate(&r.node, 0, left, 1, alpha, infinity); s > alpha {
				score = s
			}
		}
		if w.stopped {
			// A better best move is worth keeping, but several scores must be of one
			// depth, and one lost move does not make a lost game.
			if wanted > 1 || w.roots[0].score < -estimate {
				copy(w.roots, before[:])
			}
			return false
		}
		r.score = score
		r.line.set(r.node.move, &w.lines[1])
		w.promote(i)
	}
	w.finished = iteration
	return true
}

// aspire finds a root move's exact score, widening a window around its last one.
func (w *worker) aspire(r *rootMove, depth int) int {
	alpha, beta := -infinity, infinity
	if w.depth >= aspirationDepth && !isEnd(r.score) {
		alpha, beta = r.score-aspiration, r.score+aspiration
	}
	for widen := 2 * aspiration; ; widen *= 2 {
		score := -w.search(&r.node, depth, 1, -beta, -alpha, false)
		switch {
		case w.stopped || alpha < score && score < beta:
			return score
		case score <= alpha:
			alpha = max(-infinity, score-widen)
		default:
			beta = min(infinity, score+widen)
		}
	}
}

// solved reports that searching past this iteration would not change the wanted moves' scores.
func (w *worker) solved(iteration, wanted int) bool {
	return !slices.ContainsFunc(w.roots[:wanted], func(r rootMove) bool {
		moves, ok := Forced(r.score)
		return !ok || depthOf(iteration)/wholePly < max(moves, -moves)+forcedSlack
	})
}
