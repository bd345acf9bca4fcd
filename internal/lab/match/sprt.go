package match

import "math"

// SPRT is a sequential test of whether the first player is stronger by Elo1 or
// only by Elo0, in logistic Elo, with a 5% chance of either wrong answer.
type SPRT struct{ Elo0, Elo1 float64 }

// llrBound is the log-likelihood ratio that decides a test, log(0.95/0.05).
const llrBound = 2.9444389791664403

// Verdict is the hypothesis that a test accepts.
type Verdict string

const (
	undecided Verdict = "undecided"
	h0        Verdict = "H0"
	h1        Verdict = "H1"
)

// Verdict returns what the results so far decide.
func (s SPRT) Verdict(t Tally) Verdict {
	switch llr := s.LLR(t); {
	case llr >= llrBound:
		return h1
	case llr <= -llrBound:
		return h0
	}
	return undecided
}

// LLR returns the generalised log-likelihood ratio of Elo1 to Elo0, over the
// five results that a pair of games can have.
func (s SPRT) LLR(t Tally) float64 {
	if t.Pairs == [5]int{} {
		return 0
	}
	return logLikelihood(t.Pairs, s.Elo1) - logLikelihood(t.Pairs, s.Elo0)
}

// logLikelihood is that of the likeliest distribution whose mean is the score
// for elo, less a constant. That distribution is the observed one with each
// share divided by 1 + λ(result − mean), for the λ that bisection finds here.
func logLikelihood(pairs [5]int, elo float64) (sum float64) {
	// A result not yet seen must stay possible.
	const unseen = 1e-3
	mean := 1 / (1 + math.Pow(10, -elo/400))
	low, high := -1/(1-mean), 1/mean
	var lambda float64
	for range 60 {
		lambda = (low + high) / 2
		excess := 0.0
		for halves, count := range pairs {
			gap := pairScore(halves) - mean
			excess += max(float64(count), unseen) * gap / (1 + lambda*gap)
		}
		if excess > 0 {
			low = lambda
		} else {
			high = lambda
		}
	}
	for halves, count := range pairs {
		sum -= max(float64(count), unseen) * math.Log1p(lambda*(pairScore(halves)-mean))
	}
	return sum
}
