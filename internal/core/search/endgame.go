package search

import (
	"example.com/oware"
)

// A table's value does not win a game by itself: the winner can keep it for ever
// without harvesting, and so repeat, and a real repetition is not scored as the
// table assumes. So the search goes on inside the tables, under the real rules,
// and ends a line only at a harvest that leaves a lead too big for a circle to upset.
const (
	sureLead = 7
	// Such a line scores tableWin, plus leadBonus a seed up to fullLead, less its
	// moves: above any estimate, and below any win that the search has played out.
	tableWin  = 21_000
	leadBonus = 200
	fullLead  = 12
	// Elsewhere each seed of the table's lead adds this much to the network's opinion.
	leadWeight = 300
	// A seed still to be taken adds this much less, so that taking it is progress.
	untakenCost = 30
	// Under Margin a seed still to be taken is worth this much less than one in
	// the store. The network breaks ties.
	delayCost      = Seed / 16
	networkDivisor = 16
)

// consult scores a node that the tables know.
func (w *worker) consult(n *node, ply int) {
	b := n.board
	value, known := w.tables.Probe(oware.Position(b))
	if !known { // its file was lost during the search
		w.evaluate(n)
		return
	}
	own, opp := b.Stores()
	lead := own - opp + int(value)
	switch size := max(lead, -lead); {
	case w.objective == Margin && w.trustsTables:
		n.score, n.over = lead*Seed, true
	case w.objective == Margin:
		n.score = lead*Seed - int(value)*delayCost + w.evaluate(n)/networkDivisor
	case size >= min(sureLead, b.InPlay()+1) && b.InPlay() < w.rootSeeds:
		n.score, n.over = lead/size*(tableWin+leadBonus*min(size, fullLead)-ply), true
	default:
		w.evaluate(n)
		n.score = max(-estimate, min(estimate, n.score+lead*leadWeight-int(value)*untakenCost))
	}
}
