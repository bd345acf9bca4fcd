package search

import (
	"math"

	"example.com/oware/internal/board"
)

// Margins are in score units, 256 to a unit of log-odds.
const (
	// A node whose evaluation beats beta by this much is taken to fail high.
	futilityBase     = 40
	futilityPerDepth = 50
	// A late move loses one more ply for each such gap below alpha.
	reductionGap = 160
	// The scale of the usual reduction, which grows with depth and lateness.
	reductionScale = 0.7
	// The plies of reduction that an evaluation's gap can add.
	maxGapReduction = 3
)

// reductions holds the plies by which the nth move at a depth is first searched short.
var reductions = func() (r [maxPly][board.RowPits]int8) {
	for depth := 2; depth < len(r); depth++ {
		for nth := 1; nth < board.RowPits; nth++ {
			r[depth][nth] = int8(reductionScale * math.Log(float64(depth)) * math.Log(float64(nth+1)))
		}
	}
	return r
}()

// search returns the score of n for its side to move, by fail-soft principal
// variation search. The score means nothing once the worker has stopped.
func (w *worker) search(n *node, depth, ply, alpha, beta int) int {
	w.lines[ply].length = 0
	if n.over || depth <= 0 || ply >= maxPly-1 {
		return n.score
	}
	if w.nodes >= w.nextPoll && w.poll() {
		return 0
	}
	// No line from here can beat a forced end already found nearer the root.
	if soonest := Win - ply - 1; soonest <= alpha {
		return soonest
	} else if -soonest >= beta {
		return -soonest
	}

	// Nodes on the best line take no short cut: the table knows nothing of the
	// path, and the line has to be right about repetitions.
	onBestLine := beta-alpha > 1
	known, slot := w.table.probe(n.hash)
	if !onBestLine {
		guess := n.score
		score := rebase(known.score(), -ply)
		if known.bound()&boundAgainst(score, beta) != 0 && (known.depth() >= depth || provesCutoff(score, beta)) {
			return score
		}
		if known.bound()&boundAgainst(score, guess) != 0 {
			guess = score
		}
		if guess-futilityBase-futilityPerDepth*depth >= beta && !isEnd(beta) && !isEnd(guess) {
			return (guess + beta) / 2
		}
	}

	w.push(n.board, n.hash)
	score, move := w.searchMoves(n.board, known.move(), depth, ply, alpha, beta)
	w.pop(n.hash)
	if w.stopped {
		return 0
	}
	found := exact
	if score >= beta {
		found = lower
	} else if score <= alpha {
		found, move = upper, known.move()
	}
	w.table.store(slot, n.hash, rebase(score, ply), depth, move, found)
	return score
}

// boundAgainst returns the bound that a score must be to settle a comparison with a mark.
func boundAgainst(score, mark int) bound {
	if score >= mark {
		return lower
	}
	return upper
}

// provesCutoff reports a forced end, which holds at any depth, on its own side of beta.
func provesCutoff(score, beta int) bool {
	return score > forced && score >= beta || score < -forced && score < beta
}

// searchMoves tries the table's move, then the others in the order of their
// evaluations, which it computes only if the first does not cut off.
func (w *worker) searchMoves(b board.Board, first, depth, ply, alpha, beta int) (best, bestMove int) {
	onBestLine := beta-alpha > 1
	pending := b.Legal(w.rules)
	total := pending.Count()
	if total > 1 {
		depth-- // an only move costs no depth
	}
	children, ready := &w.children[ply], 0
	best = -infinity
	for nth := range total {
		switch {
		case nth < ready:
		case nth == 0 && pending.Has(first):
			w.visit(&children[0], b, first, ply+1, depth > 0)
			pending &^= board.Only(first)
			ready++
		case depth == 0: // leaves need no order
			w.visit(&children[nth], b, pending.First(), ply+1, false)
			pending = pending.Rest()
			ready++
		default:
			w.visitInOrder(children[nth:total], b, pending, ply+1)
			ready = total
		}

		child := &children[nth]
		var score int
		if nth == 0 || depth == 0 {
			score = -w.search(child, depth, ply+1, -beta, -alpha)
		} else {
			score = w.searchLate(child, nth, depth, ply+1, alpha, beta)
		}
		if w.stopped {
			break
		}
		if score > best {
			best, bestMove = score, child.move
		}
		if score > alpha {
			alpha = score
			if onBestLine {
				w.lines[ply].set(child.move, &w.lines[ply+1])
			}
			if score >= beta {
				break
			}
		}
	}
	return best, bestMove
}

// visitInOrder fills children with the moves' boards, the worst for the opponent first.
func (w *worker) visitInOrder(children []node, b board.Board, moves board.Moves, ply int) {
	for i := range children {
		w.visit(&children[i], b, moves.First(), ply, true)
		moves = moves.Rest()
	}
	for i := 1; i < len(children); i++ {
		for j := i; j > 0 && children[j].score < children[j-1].score; j-- {
			children[j], children[j-1] = children[j-1], children[j]
		}
	}
}

// searchLate scores a move that is expected not to beat alpha, first cheaply,
// and properly only if it does.
func (w *worker) searchLate(child *node, nth, depth, ply, alpha, beta int) int {
	onBestLine := beta-alpha > 1
	reduction := int(reductions[depth][nth])
	if gap := alpha + child.score; gap > 0 && !isEnd(alpha) {
		reduction += min(maxGapReduction, gap/reductionGap)
	}
	if onBestLine {
		reduction--
	}
	reduction = max(0, min(reduction, depth-1))

	score := -w.search(child, depth-reduction, ply, -alpha-1, -alpha)
	if score > alpha && reduction > 0 && !w.stopped {
		score = -w.search(child, depth, ply, -alpha-1, -alpha)
	}
	if score > alpha && onBestLine && !w.stopped {
		score = -w.search(child, depth, ply, -beta, -alpha)
	}
	return score
}
