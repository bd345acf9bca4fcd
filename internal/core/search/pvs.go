package search

import "example.com/oware/internal/system/machine"

// search returns the score of n, for the same side as n.score, by fail-soft
// principal variation search. The score means nothing once the worker has stopped.
func (w *worker) search(n *node, depth, ply, alpha, beta int) int {
	w.lines[ply].length = 0
	if n.over || depth <= 0 && !w.mustGoOn(n.board) || ply >= maxPly-1 {
		return n.score
	}
	if n.again {
		return w.searchAgain(n, depth, ply, alpha, beta)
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
	guess := n.score
	if !onBestLine {
		score, searched := rebase(known.score(), -ply), 0
		if known.bound()&boundAgainst(score, beta) != 0 && (known.depth() >= depth || provesCutoff(score, beta)) {
			return score
		}
		if known.bound()&boundAgainst(score, guess) != 0 {
			guess, searched = score, known.depth()
		}
		if guess-w.futilityMargin(depth, searched) >= beta && !isEnd(beta) && !isEnd(guess) {
			return (guess + beta) / 2
		}
	}

	w.push(n.board, n.hash)
	score, move := w.searchMoves(n, guess, known.move(), depth, ply, alpha, beta)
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
	if found == exact || depth >= known.depth()-replaceSlack {
		w.table.store(slot, n.hash, rebase(score, ply), depth, move, found)
	}
	return score
}

// searchAgain treats a turn that does not pass as if the opponent had passed it
// back, so that no other part of the search needs to know.
func (w *worker) searchAgain(n *node, depth, ply, alpha, beta int) int {
	n.again, n.score = false, -n.score
	score := w.search(n, depth, ply, -beta, -alpha)
	n.again, n.score = true, -n.score
	return -score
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

// searchMoves tries the table's move, then the others in the policy's order. It
// visits them one by one near the leaves, where the first mostly cuts off, and
// elsewhere all at once, so that their scores can improve the order.
func (w *worker) searchMoves(n *node, guess, tableMove, depth, ply, alpha, beta int) (best, bestMove int) {
	onBestLine := beta-alpha > 1
	var list choices
	moves := list.fill(n, n.board.Legal(w.rules.Moves), tableMove)
	if machine.PrefetchIsFree {
		for _, c := range moves {
			w.judge.Expect(n.board.Play(c.move(), w.rules.Moves))
		}
	}
	top, firstDepth := moves[0].logit(), depth // an only move, or an obvious one, costs no depth
	if len(moves) > 1 {
		depth--
		if top-moves[1].logit() <= obviousLead || ply >= 2*w.depth || w.wary {
			firstDepth--
		}
	}

	children, visited := &w.children[ply], 0
	best = -infinity
	for nth := 0; nth < len(moves); nth++ {
		if nth == visited {
			// A lost game is a proof only if every move was tried.
			if nth > 0 && !onBestLine && !isEnd(best) && !isEnd(alpha) {
				for len(moves) > nth && guess+w.hope(depth, top-moves[len(moves)-1].logit()) <= alpha {
					moves = moves[:len(moves)-1]
				}
				if len(moves) == nth {
					return (best + max(best, min(alpha, guess))) / 2, bestMove
				}
			}
			if depth < sortDepth || nth == 0 && (tableMove != noMove || depth < sortFirstDepth) {
				w.visit(&children[nth], n.board, moves[nth].move(), ply+1, depth > 0)
				visited++
			} else {
				w.visitInOrder(children[nth:], n, moves[nth:], ply+1)
				visited = len(moves)
			}
		}

		child := &children[nth]
		var score int
		switch {
		case nth == 0:
			score = -w.search(child, firstDepth, ply+1, -beta, -alpha)
		case depth == 0:
			score = -w.search(child, 0, ply+1, -beta, -alpha)
		default:
			short := w.reduction(depth, nth, top-int(n.policy[child.move]), alpha, -child.score, onBestLine)
			score = w.searchLate(child, short, depth, ply+1, alpha, beta)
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

// searchLate scores a move that is expected not to beat alpha, first so many
// plies short, and properly only if it does.
func (w *worker) searchLate(child *node, short, depth, ply, alpha, beta int) int {
	score := -w.search(child, depth-short, ply, -alpha-1, -alpha)
	if score > alpha && short > 0 && !w.stopped {
		score = -w.search(child, depth, ply, -alpha-1, -alpha)
	}
	if score > alpha && beta-alpha > 1 && !w.stopped {
		score = -w.search(child, depth, ply, -beta, -alpha)
	}
	return score
}
