package search

import "example.com/oware/internal/core/board"

// The network learnt a game in which single seeds are sown freely, and misjudges
// the endings of one in which they wait. A wary search believes only part of its
// gain, neither shortens nor extends a move on its word, prunes by wider margins,
// and follows only moves to their end. Such endings have few enough moves for that.
const (
	warySeeds        = 20 // the most at the root: on fuller boards the usual search is stronger
	waryFutility     = 3  // times the usual margin
	waryHopePerDepth = 400
)

// waryGain corrects the network's gain, and gives the doubt of the result.
func waryGain(b board.Board, judged int) (gain int, doubt int32) {
	const (
		believedSixteenths = 7
		// A seed in one's row may be kept, and a single one is also a move in hand.
		perSeed, perSingle       = Seed / 8, Seed / 4
		leastDoubt, doubtPerSeed = 160, 15
	)
	own, opp := b.Rows()
	ownSingles, oppSingles := b.Singles()
	gain = judged*believedSixteenths/16 + (own-opp)*perSeed + (ownSingles-oppSingles)*perSingle
	return gain, int32(leastDoubt + doubtPerSeed*(own+opp))
}

// mustGoOn reports a board at the horizon that is too soon to judge, since it has only one move.
func (w *worker) mustGoOn(b board.Board) bool { return w.wary && b.Legal(w.rules.Moves).Rest() == 0 }
