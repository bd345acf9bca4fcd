// Package rating is Mark Glickman's Glicko-2, with each game rated as it ends.
package rating

import (
	"math"
	"time"
)

const (
	middle           = 1500
	mostDeviation    = 350
	firstVolatility  = 0.06
	settledDeviation = 110
	// mostVolatility keeps a long run of upsets from making a rating swing ever wider.
	mostVolatility = 0.1
	// tau is how readily the volatility changes.
	tau = 0.5
	// scale is the number of rating points in one of the system's own units.
	scale = 400 / math.Ln10
	// idlePeriod is such that a regular player's deviation of 60 turns provisional in about a year away.
	idlePeriod = 112 * time.Hour
)

// Rating is a player's strength, how far off that may be, and how erratic their results are.
type Rating struct{ Value, Deviation, Volatility float64 }

// New is the rating of somebody who has not played.
func New() Rating { return Rating{middle, mostDeviation, firstVolatility} }

// Provisional reports that too little is known for the rating to be relied on.
func (r Rating) Provisional() bool { return r.Deviation > settledDeviation }

// Rested is the rating after a time with no games: the same value, less sure.
func (r Rating) Rested(idle time.Duration) Rating {
	periods := float64(max(idle, 0)) / float64(idlePeriod)
	r.Deviation = min(mostDeviation, math.Hypot(r.Deviation, scale*r.Volatility*math.Sqrt(periods)))
	return r
}

// After is the rating once a game has ended with a score of 1, ½ or 0. The opponent's is the one from before the game.
func (r Rating) After(opponent Rating, score float64) Rating {
	r = r.period(game{opponent, score})
	r.Deviation, r.Volatility = min(r.Deviation, mostDeviation), min(r.Volatility, mostVolatility)
	return r
}

type game struct {
	opponent Rating
	score    float64
}

// period rates one or more games together, by steps 2 to 8 of Glickman's description.
func (r Rating) period(games ...game) Rating {
	var information, surprise float64
	for _, g := range games {
		doubt := g.opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*doubt*doubt/(math.Pi*math.Pi))
		odds := math.Exp(weight * (r.Value - g.opponent.Value) / scale)
		expected := odds / (1 + odds)
		information += weight * weight * expected / (1 + odds)
		surprise += weight * (g.score - expected)
	}
	variance := r.Deviation * r.Deviation / (scale * scale)
	volatility := nextVolatility(r.Volatility, variance+1/information, surprise/information)
	variance = 1 / (1/(variance+volatility*volatility) + information)
	return Rating{r.Value + scale*variance*surprise, scale * math.Sqrt(variance), volatility}
}

// nextVolatility is step 5: the likeliest volatility, given the change that the games
// alone suggest and its variance. The root is found by the Illinois method.
func nextVolatility(volatility, variance, change float64) float64 {
	const tolerance = 1e-6
	start := 2 * math.Log(volatility)
	slope := func(x float64) float64 {
		total := variance + math.Exp(x)
		return math.Exp(x)*(change*change-total)/(2*total*total) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if change*change > variance {
		b = math.Log(change*change - variance)
	} else {
		for slope(b) < 0 {
			b -= tau
		}
	}
	for atA, atB := slope(a), slope(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*atA/(atB-atA)
		atC := slope(c)
		if atC*atB <= 0 {
			a, atA = b, atB
		} else {
			atA /= 2
		}
		b, atB = c, atC
	}
	return math.Exp(a / 2)
}
