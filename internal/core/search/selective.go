package search

import (
	"math"

	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
)

// This file says which moves are searched less or more than the others. A move
// is "unlikely" by how far its logit is below the top one. The numbers are in tuned.go.

const (
	// Depth is counted in parts of a ply, since a move may cost less or more than one.
	wholePly = 16
	// Costs and reductions are added up in finer parts still, of which a ply has 256.
	fineShift = 4
	// Rates are for so much score.
	scoreStep = 64
)

// depthOf returns what an iteration has to spend.
func depthOf(iteration int) int {
	const shortOnes = 4
	return min(iteration, shortOnes)*wholePly + max(0, iteration-shortOnes)*iterationStride
}

// futilityMargin is by how much a node's guess must beat beta for it to be taken
// to fail high. A guess that comes from an earlier search is trusted more.
func futilityMargin(depth, searched int) int {
	const firstPlies = 4 * wholePly // they change a score the most
	return futilityBase + (futilityPerPly*depth+futilityPerFirstPly*min(depth, firstPlies)-futilityPerSearched*min(depth, searched))/wholePly
}

// hope is how much a late move may be expected to add to its node's guess, at best.
func hope(depth, unlikely int) int {
	return hopeBase + hopePerPly*depth/wholePly - hopePerLogit*unlikely/nnet.PolicyOne
}

// costs returns the depth that a node's first move takes, and each later one. Lines
// are followed far where the network is in doubt, and hardly at all where it is sure.
func (w *worker) costs(n *node, moves []choice, ply, extra int) (first, later int) {
	cost := costBase + extra + len(moves)*costPerChoice - (n.doubt*costPerDoubt+max(0, n.doubt)*costPerHighDoubt)/Seed
	if len(moves) > 1 {
		obvious := max(0, moves[0].logit()-moves[1].logit()-obviousLead)
		first = max(0, cost-firstMoveRelief-obvious*obviousPerLogit/nnet.PolicyOne) >> fineShift
	}
	later = max(leastCost, cost) >> fineShift
	if wholePly*ply >= w.depth { // or a line of cheap moves would have no end
		return max(first, wholePly), max(later, wholePly)
	}
	return first, later
}

// extraCost is what the state of the search adds to the cost of a node's moves.
func extraCost(guess, tableMove, depth, alpha, beta int) (cost int) {
	if tableMove == noMove && depth > 3*wholePly {
		cost = unguidedCost
	}
	switch {
	case beta-alpha > 1:
		return cost + bestLineCost
	case isEnd(beta) || isEnd(guess):
		return cost
	}
	const mostSurplus = 400
	return cost + max(0, min(mostSurplus, guess-beta))*costPerSurplus/scoreStep
}

// lateness holds the part of a reduction that grows with the depth, in quarters of a ply, and with a move's place in the order.
var lateness = func() (r [512][board.RowPits]int16) {
	for quarters := 4; quarters < len(r); quarters++ {
		for nth := range r[quarters] {
			r[quarters][nth] = int16(256 * math.Log(float64(quarters)/4) * math.Log(float64(nth+1)))
		}
	}
	return r
}()

// reduction returns how much short the nth move, which leads to a child, is first searched.
func reduction(child *node, depth, nth, unlikely, alpha int, shouldCut bool) int {
	r := int(lateness[min(uint(depth)/4, uint(len(lateness)-1))][nth])*lateScale>>8 - lateRelief
	r += unlikely*latePerLogit/nnet.PolicyOne - child.doubt*lateReliefPerDoubt/Seed
	if !isEnd(alpha) {
		r += max(-lateReliefForScore, min(lateMostForScore, (alpha+child.score)*latePerShortfall/scoreStep))
	}
	if shouldCut {
		r -= cutRelief
	}
	return min(r>>fineShift, depth-wholePly)
}

// temper draws a child's score towards its parent's. The two are separate
// guesses at one thing, unless the move is unlikely and looks bad.
func temper(child, parent *node, unlikely int) {
	const most = 300
	gain := max(-most, min(most, -child.score-parent.score))
	if gain > 0 {
		child.score += gain * temperGain >> 8
	} else {
		child.score += gain * temperLoss * max(0, 256-unlikely*temperFade) >> 16
	}
}
