package match

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"
)

func TestElo(t *testing.T) {
	tally := Tally{Wins: 150, Losses: 50, Pairs: [5]int{2: 50, 4: 50}}
	// The pairs' standard error is 0.25/√99, and the curve's slope at 75% is 926.5.
	margin, known := tally.EloError()
	if math.Abs(tally.Elo()-190.85) > 0.01 || !known || math.Abs(margin-45.63) > 0.01 {
		t.Errorf("%v ± %v", tally.Elo(), margin)
	}
}

func TestSummaryIsFiniteAtTheExtremes(t *testing.T) {
	for sign, tally := range map[float64]Tally{0: {}, 1: {Wins: 8, Pairs: [5]int{4: 4}}, -1: {Losses: 1}} {
		summary := Summarise(Config{SPRT: &SPRT{0, 10}}, tally)
		if _, err := json.Marshal(summary); err != nil || summary.EloError != nil || max(-1, min(summary.Elo, 1)) != sign {
			t.Errorf("%+v: Elo %v, %v", tally, summary.Elo, err)
		}
	}
}

func TestLLRMatchesTheNormalApproximation(t *testing.T) {
	tally := Tally{Pairs: [5]int{100, 400, 1000, 450, 110}}
	const n, mean, variance = 2060.0, 1047.5 / 2060, 638.125/2060 - 1047.5/2060*1047.5/2060
	score1 := 1 / (1 + math.Pow(10, -5.0/400))
	want := n * (score1 - 0.5) * (2*mean - 0.5 - score1) / (2 * variance)
	if got := (SPRT{0, 5}).LLR(tally); math.Abs(got-want) > 0.01 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSPRTKeepsItsErrorRate(t *testing.T) {
	random, test, wrong := rand.New(rand.NewPCG(1, 2)), SPRT{0, 80}, 0
	for range 300 {
		var tally Tally
		for test.Verdict(tally) == undecided {
			tally.Pairs[random.IntN(3)+random.IntN(3)]++
		}
		if test.Verdict(tally) == h1 {
			wrong++
		}
	}
	if wrong < 3 || wrong > 27 {
		t.Errorf("%d of 300 tests of equal engines passed, want about 15", wrong)
	}
}
