package match

import (
	"math"

	"example.com/oware"
)

// Tally is the results so far, from the first player's side.
type Tally struct {
	Names               [2]string
	Wins, Draws, Losses int
	// Forfeits counts the games that each player ended by misconduct.
	Forfeits [2]int
	// Pairs counts the openings played from both sides, by half points scored.
	Pairs [5]int
	// unpaired holds the half points of games whose twin has not finished, by pair.
	unpaired map[int]int
}

func (t *Tally) add(game Game) {
	t.Names = game.Names
	halves := 0
	switch winner := game.Outcome().Winner; {
	case winner == oware.Draw:
		t.Draws++
		halves = 1
	case winner.Is(oware.South) == (game.player(oware.South) == 0):
		t.Wins++
		halves = 2
	default:
		t.Losses++
	}
	if game.Forfeit != nil {
		t.Forfeits[game.player(game.Forfeit.Side)]++
	}
	if t.unpaired == nil {
		t.unpaired = map[int]int{}
	}
	pair := (game.Number - 1) / 2
	if twin, ok := t.unpaired[pair]; ok {
		t.Pairs[twin+halves]++
		delete(t.unpaired, pair)
	} else {
		t.unpaired[pair] = halves
	}
}

// Games returns the number of games finished.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Score returns the share of the points, or a half before any game.
func (t Tally) Score() float64 {
	if t.Games() == 0 {
		return 0.5
	}
	return (float64(t.Wins) + float64(t.Draws)/2) / float64(t.Games())
}

// Elo returns the logistic rating difference. A clean sweep has no finite one,
// so it is rated as if one more game had been drawn.
func (t Tally) Elo() float64 {
	edge := 0.5 / float64(t.Games()+1)
	score := min(max(t.Score(), edge), 1-edge)
	return 400 * math.Log10(score/(1-score))
}

// EloError returns half the width of Elo's 95% interval. It is taken over
// pairs, since the games of an opening are not independent, and is unknown
// until two pairs differ.
func (t Tally) EloError() (elo float64, known bool) {
	var n, sum, squares float64
	for halves, count := range t.Pairs {
		n += float64(count)
		sum += float64(count) * pairScore(halves)
		squares += float64(count) * pairScore(halves) * pairScore(halves)
	}
	spread := n*squares - sum*sum
	if spread <= 0 {
		return 0, false
	}
	const z95 = 1.959964
	mean := sum / n
	slope := 400 / (math.Ln10 * mean * (1 - mean))
	return z95 * slope * math.Sqrt(spread/(n*n*(n-1))), true
}

func pairScore(halves int) float64 { return float64(halves) / 4 }
