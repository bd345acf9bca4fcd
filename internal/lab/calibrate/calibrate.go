// Package calibrate compares the engine's winning chances with the results of its own games.
package calibrate

import (
	"context"
	"math"
	"math/rand/v2"

	"example.com/oware"
	"example.com/oware/engine"
)

// Forecast is an expected result that the engine gave, and what came of the game.
type Forecast struct{ Expected, Result float64 }

const (
	maxRandomOpening = 12
	// A game is decided once both sides have been this sure for so many moves.
	sure, sureMoves = 0.9999, 8
)

// Play plays one seeded game from a random opening, and returns each move's forecast.
func Play(ctx context.Context, e *engine.Engine, limits engine.Limits, seed uint64) (forecasts []Forecast, err error) {
	rng, game := rand.New(rand.NewPCG(seed, 0)), oware.NewGame(oware.Abapa)
	for range 2 + rng.IntN(maxRandomOpening-1) {
		legal := game.Legal()
		_ = game.Play(legal[rng.IntN(len(legal))]) // a legal move cannot fail, and no game ends so soon
	}
	e.Reset()
	limits.Lines = 1
	south, streak := 0.5, 0
	for !game.Outcome().Over() && streak < sureMoves {
		found, err := e.Analyse(ctx, game, limits, nil)
		if err != nil {
			return nil, err
		}
		previous := south
		south = math.Abs(float64(game.Position().Turn()) - found.Lines[0].Score.Expected())
		if streak++; min(south, previous) < sure && max(south, previous) > 1-sure {
			streak = 0
		}
		forecasts = append(forecasts, Forecast{Expected: south})
		if err := game.Play(found.Lines[0].Moves[0]); err != nil {
			return nil, err
		}
	}
	result := math.Round(south)
	if game.Outcome().Over() {
		result = map[oware.Winner]float64{oware.SouthWins: 1, oware.Draw: 0.5}[game.Outcome().Winner]
	}
	// Each is seen from the favourite's side, so that one half of the scale serves.
	for i, f := range forecasts {
		if forecasts[i].Result = result; f.Expected < 0.5 {
			forecasts[i] = Forecast{1 - f.Expected, 1 - result}
		}
	}
	return forecasts, ctx.Err()
}

// Band sums up the forecasts in a tenth of the scale.
type Band struct {
	Count int
	Forecast
}

// Bands returns the mean forecast and result from 50–60% up to 90–100%, leaving out decided games.
func Bands(forecasts []Forecast) (bands [5]Band) {
	for _, f := range forecasts {
		if f.Expected < sure {
			b := &bands[int(f.Expected*10)-5]
			b.Count++
			b.Expected += (f.Expected - b.Expected) / float64(b.Count)
			b.Result += (f.Result - b.Result) / float64(b.Count)
		}
	}
	return bands
}

// Slope returns the factor on the log-odds that would fit the results best: 1 if they are calibrated.
func Slope(forecasts []Forecast) float64 {
	slope := 1.0
	for range 20 { // Newton's method on the likelihood
		var gradient, curvature float64
		for _, f := range forecasts {
			if f.Expected < sure {
				odds := math.Log(f.Expected / (1 - f.Expected))
				p := 1 / (1 + math.Exp(-slope*odds))
				gradient, curvature = gradient+(f.Result-p)*odds, curvature+p*(1-p)*odds*odds
			}
		}
		slope += max(-slope/2, min(slope/2, gradient/max(curvature, 1e-9)))
	}
	return slope
}
