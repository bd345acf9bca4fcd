package search

import (
	"math"

	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
)

// This file says which moves are searched less or more than the others. Its
// numbers were tuned together by self-play. Scores are in units of which One is
// a unit of log-odds, and a move is "unlikely" by how far its logit is below the top one.

const (
	// A first move that leads the second by so much is obvious.
	obviousLead = 5 * nnet.PolicyOne / 4
	// From these depths the later moves, and the first if the table has none, are ordered by score.
	sortDepth, sortFirstDepth = 2, 6
	// The score that a step of the policy's logit is worth in that order.
	orderPerLogit = 2
	// A bound replaces what the table knows of a board unless it is more than so many plies shallower.
	replaceSlack = 3
)

// futilityMargin is by how much a node's guess must beat beta for it to be taken
// to fail high. A guess that comes from an earlier search is trusted more.
func (w *worker) futilityMargin(depth, searched int) int {
	const (
		base, perDepth, perSearched = 41, 63, 20
		// The first plies of a search change a score the most.
		firstPlies, perFirstPly = 4, 21
	)
	margin := base + perDepth*depth + perFirstPly*min(depth, firstPlies) - perSearched*min(depth, searched)
	if w.wary {
		return waryFutility * margin
	}
	return margin
}

// hope is how much a late move may be expected to add to its node's guess, at best.
func (w *worker) hope(depth, unlikely int) int {
	const base, perDepth, perUnlikely = 128, 86, 6
	most := base + perDepth*depth - perUnlikely*unlikely
	if w.wary {
		return most + waryHopePerDepth*max(depth, 1)
	}
	return most
}

// Reductions are added up in fractions of a ply.
const wholePly = 256

// lateness holds the part of a reduction that grows with the depth and with a move's place in the order.
var lateness = func() (r [maxPly][board.RowPits]int16) {
	const base, scale = -54, 226
	for depth := 1; depth < len(r); depth++ {
		for nth := range r[depth] {
			r[depth][nth] = base + int16(scale*math.Log(float64(depth))*math.Log(float64(nth+1)))
		}
	}
	return r
}()

// reduction returns the plies by which the nth move, with its first-look score, is first searched short.
func (w *worker) reduction(depth, nth, unlikely, alpha, score int, onBestLine bool) int {
	const (
		perLogit        = 56
		shortfallPerPly = 98 // a score this far below alpha loses a ply
		// The most that the shortfall can take away and add.
		leastForScore, mostForScore = -167, 690
		bestLineRelief              = 204
	)
	if w.wary {
		return 0
	}
	r := int(lateness[depth][nth]) + unlikely*perLogit/nnet.PolicyOne
	if !isEnd(alpha) {
		r += max(leastForScore, min(mostForScore, (alpha-score)*wholePly/shortfallPerPly))
	}
	if onBestLine {
		r -= bestLineRelief
	}
	return max(0, min(r/wholePly, depth-1))
}
