package search

import (
	"math"

	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
)

// Objective is what a search plays for, and so what its scores mean.
type Objective uint8

const (
	// Outcome plays to win. A score is log-odds times One, or Win less
	// the moves to a forced end.
	Outcome Objective = iota
	// Margin plays for as many seeds as it can. A score is the final lead times Seed.
	Margin
)

const (
	// One is the Outcome score of log-odds of 1.
	One = 256
	// Win is the score of a game already won.
	Win = 30_000
	// Seed is the Margin score of one seed.
	Seed = nnet.Seed

	forced = Win - 2_000 // scores beyond this are forced wins
	// A win by repetition depends on the path, of which the table knows nothing,
	// so it scores less than any forced win and is never taken for a proof.
	circleWin = 25_000
	// Where it needs an agreement, a person may refuse that, so a
	// clearly won board is worth more.
	agreedWin = 6 * One
	estimate  = 20_000 // evaluations stay within this
	infinity  = Win + 1

	// Under Margin an ending this many moves sooner is worth as many points to
	// the leader, who thus gets on with it. It stays under half a Seed.
	haste = 48
)

// Forced returns the moves to a forced end, if an Outcome score is one:
// positive for a win and negative for a loss.
func Forced(score int) (moves int, ok bool) {
	switch {
	case score > forced:
		return Win - score, true
	case score < -forced:
		return -Win - score, true
	}
	return 0, false
}

// isEnd reports a score that comes from a won or lost game, and counts the moves to it.
func isEnd(score int) bool { return score > estimate || score < -estimate }

// Expected turns an Outcome score into the mover's expected result, from 0 to 1.
func Expected(score int) float64 {
	if score < -estimate {
		return 0
	}
	return 1 / (1 + math.Exp(-float64(score)/One))
}

// ending scores a game that ends at b with each side taking so many more seeds.
func (w *worker) ending(b board.Board, ownTakes, oppTakes, ply int) int {
	own, opp := b.Stores()
	lead := own + ownTakes - opp - oppTakes
	sign := max(-1, min(1, lead))
	if w.objective == Margin {
		return lead*Seed + sign*max(0, haste-ply)
	}
	return sign * (Win - ply)
}

// repetition scores a board that has occurred before. Only the root's own moves
// are sure to end the game so.
func (w *worker) repetition(b board.Board, ply int) int {
	own, opp := b.RepetitionShares(w.rules.SharesEvenly)
	switch {
	case w.objective == Margin:
	case w.rules.Circle == board.ByAgreement:
		return max(-agreedWin, min(agreedWin, w.ending(b, own, opp, ply)))
	case ply > 1:
		ply += Win - circleWin
	}
	return w.ending(b, own, opp, ply)
}

// evaluate sets the score, doubt and policy of a node whose game goes on, and returns the network's gain.
func (w *worker) evaluate(n *node) (gain int) {
	// The odds are the expected lead over its doubt. The network knows only its
	// own errors against a short search, so some doubt is added for the rest.
	const oddsScale = 195 * (addedDoubt + 160) / 300 // so that an ordinary board's score does not depend on what is added
	const mostDoubt = 5 * Seed / 2
	judged := w.judge.Judge(n.board)
	own, opp := n.board.Stores()
	gain, doubt := int(judged.Gain), int32(int(judged.Doubt)+addedDoubt)
	n.score, n.policy, n.doubt = (own-opp)*Seed+gain, judged.Policy, min(int(judged.Doubt), mostDoubt)-Seed
	if w.objective == Outcome {
		n.score = int(int32(n.score*oddsScale)/doubt) + moverBonus
	}
	return gain
}
