package search

import "example.com/oware/internal/system/machine"

// search returns the score of n, for the same side as n.score, by fail-soft
// principal variation search. shouldCut says that it is expected to reach beta.
// The score means nothing once the worker has stopped.
func (w *worker) search(n *node, depth, ply, alpha, beta int, shouldCut bool) int {
	w.lines[ply].length = 0
	if n.over || depth <= 0 || ply >= maxPly-1 {
		return n.score
	}
	if n.again {
		return w.searchAgain(n, depth, ply, alpha, beta, shouldCut)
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
		if known.bound()&boundAgainst(score, beta) != 0 && (known.depth() >= depth-tableSlack || provesCutoff(score, beta)) {
			return score
		}
		if known.bound()&boundAgainst(score, guess) != 0 {
			guess, searched = score, known.depth()
		}
		if guess-futilityMargin(depth, searched) >= beta && !isEnd(beta) && !isEnd(guess) {
			return guess
		}
	}

	w.push(n.board, n.hash)
	score, move := w.searchMoves(n, guess, known.move(), depth, ply, alpha, beta, shouldCut)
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
func (w *worker) searchAgain(n *node, depth, ply, alpha, beta int, shouldCut bool) int {
	n.again, n.score = false, -n.score
	score := w.search(n, depth, ply, -beta, -alpha, !shouldCut)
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
func (w *worker) searchMoves(n *node, guess, tableMove, depth, ply, alpha, beta int, shouldCut bool) (best, bestMove int) {
	onBestLine := beta-alpha > 1
	var list choices
	moves := list.fill(n, n.board.Legal(w.rules.Moves), tableMove)
	if machine.PrefetchIsFree {
		for _, c := range moves {
			w.judge.Expect(n.board.Play(c.move(), w.rules.Moves))
		}
	}
	firstCost, laterCost := w.costs(n, moves, ply, extraCost(guess, tableMove, depth, alpha, beta))
	if alpha > estimate || beta < -estimate { // the hunt for a sooner end has to reach as far as the one found
		firstCost, laterCost = min(firstCost, wholePly), min(laterCost, wholePly)
	}
	top, firstDepth, depth := moves[0].logit(), depth-firstCost, depth-laterCost

	children, visited := &w.children[ply], 0
	best = -infinity
	for nth := 0; nth < len(moves); nth++ {
		if nth == visited {
			// A lost game is a proof only if every move was tried.
			if nth > 0 && !onBestLine && !isEnd(best) && !isEnd(alpha) {
				for len(moves) > nth && guess+hope(depth, top-moves[len(moves)-1].logit()) <= alpha {
					moves = moves[:len(moves)-1]
				}
				if len(moves) == nth {
					return best, bestMove
				}
			}
			if depth < sortDepth || nth == 0 && (tableMove != noMove || depth < sortFirstDepth) {
				w.visitChild(&children[nth], n, moves[nth].move(), top, ply+1, depth > 0)
				visited++
			} else {
				w.visitInOrder(children[nth:], n, moves[nth:], top, ply+1)
				visited = len(moves)
			}
		}

		child, left := &children[nth], depth
		if nth == 0 {
			left = firstDepth
		}
		if child.board.InPlay() < n.board.InPlay() {
			left -= harvestCost >> fineShift
		}
		var score int
		if nth == 0 || left <= 0 {
			score = -w.search(child, left, ply+1, -beta, -alpha, !onBestLine && !shouldCut)
		} else {
			short := reduction(child, left, nth, top-int(n.policy[child.move]), alpha, shouldCut)
			score = w.searchLate(child, short, left, ply+1, alpha, beta)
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

// searchLate scores a move that is expected not to beat alpha, first so much
// short, and further only if it does.
func (w *worker) searchLate(child *node, short, depth, ply, alpha, beta int) int {
	if short < wholePly/2 {
		short = 0
	}
	score := -w.search(child, depth-short, ply, -alpha-1, -alpha, true)
	lasting := min(short, lastingReduction>>fineShift)
	if score > alpha && short > lasting && !w.stopped {
		score = -w.search(child, depth-lasting, ply, -alpha-1, -alpha, false)
	}
	if score > alpha && beta-alpha > 1 && !w.stopped {
		score = -w.search(child, depth-lasting, ply, -beta, -alpha, false)
	}
	return score
}
