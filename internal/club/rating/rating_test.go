package rating

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

const year = 365 * 24 * time.Hour

// The example rounds as it goes, so its last digits are one out.
func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.period(game{Rating{1400, 30, 0}, 1}, game{Rating{1550, 100, 0}, 0}, game{Rating{1700, 300, 0}, 0})
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestTimeAwayLoosensARating(t *testing.T) {
	regular := Rating{1800, 60, 0.06}
	if regular.Rested(year*9/10).Provisional() || !regular.Rested(year*11/10).Provisional() || !New().Provisional() {
		t.Errorf("after a year it is %+v", regular.Rested(year))
	}
	if got := regular.Rested(math.MaxInt64); got != (Rating{1800, 350, 0.06}) {
		t.Errorf("after an age it is %+v", got)
	}
	if got := regular.Rested(-year); got != regular {
		t.Errorf("a clock put back made it %+v", got)
	}
	if soon, late := regular.After(regular, 1), regular.Rested(year).After(regular, 1); late.Value < soon.Value+10 {
		t.Errorf("a win gives %+v at once, and %+v after a year", soon, late)
	}
}

func TestABetterResultGivesABetterRating(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	random := func() Rating { return Rating{rng.Float64() * 4000, 30 + rng.Float64()*320, 0.03 + rng.Float64()*0.07} }
	for range 5000 {
		r, opponent, idle := random(), random(), time.Duration(rng.Int64N(int64(year)))
		loss, draw, win := r.Rested(idle).After(opponent, 0), r.Rested(idle).After(opponent, 0.5), r.Rested(idle).After(opponent, 1)
		ordered := loss.Value <= r.Value && r.Value <= win.Value && loss.Value < draw.Value && draw.Value < win.Value
		if !ordered || win.Deviation > mostDeviation || win.Volatility > mostVolatility {
			t.Fatalf("%+v against %+v: %+v, %+v, %+v", r, opponent, loss, draw, win)
		}
	}
}

func TestRatingsFindTheTrueGap(t *testing.T) {
	const games = 4000
	rng, strong, weak, mean := rand.New(rand.NewPCG(2, 2)), New(), New(), 0.0
	for range games {
		score := 0.0
		if rng.Float64() < 0.76 { // a lead of 200
			score = 1
		}
		strong, weak = strong.Rested(time.Hour).After(weak, score), weak.Rested(time.Hour).After(strong, 1-score)
		mean += (strong.Value - weak.Value) / games
	}
	if math.Abs(mean-200) > 25 || math.Abs(strong.Deviation-65) > 10 {
		t.Errorf("the mean gap is %.0f, and the stronger is %+v", mean, strong)
	}
}
