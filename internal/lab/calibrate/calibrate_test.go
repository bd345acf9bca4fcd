package calibrate

import (
	"math"
	"testing"

	"example.com/oware/engine"
)

func TestSlopeFindsOverconfidence(t *testing.T) {
	// 90% claimed and 75% scored: the log-odds are twice too large.
	forecasts := []Forecast{{0.9, 1}, {0.9, 1}, {0.9, 0.5}, {0.9, 0.5}}
	if slope, band := Slope(forecasts), Bands(forecasts)[4]; math.Abs(slope-0.5) > 1e-6 || band != (Band{4, Forecast{0.9, 0.75}}) {
		t.Errorf("slope %v, band %v", slope, band)
	}
}

func TestTheFavouriteUsuallyWins(t *testing.T) {
	e := engine.New(engine.Options{HashMB: 1})
	var all []Forecast
	for seed := range uint64(20) {
		forecasts, err := Play(t.Context(), e, engine.Limits{Nodes: 200}, seed)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, forecasts...)
	}
	if top := Bands(all)[4]; top.Result < 0.8 {
		t.Errorf("clear favourites scored %+v", top)
	}
}
