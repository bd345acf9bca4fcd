package crosstable

import (
	"cmp"
	"slices"
)

// TieBreak orders players who have the same points.
type TieBreak string

// The tie-breaks, as in FIDE's regulations (C.07) of March 2026, and Seeds.
const (
	DirectEncounter TieBreak = "direct"
	Buchholz        TieBreak = "buchholz"
	SonnebornBerger TieBreak = "sonneborn-berger"
	Wins            TieBreak = "wins"
	Seeds           TieBreak = "seeds"
)

// TieBreaks lists them all.
var TieBreaks = []TieBreak{DirectEncounter, Buchholz, SonnebornBerger, Wins, Seeds}

// Standing is a player's place.
type Standing struct {
	Number int
	Rank   int // shared by those whom nothing separates
	Points float64
	// TieBreaks has a value for each one asked for, and more is better. DirectEncounter's
	// is instead a place among the tied players, from 1, or 0 where it separates nobody.
	TieBreaks []float64
}

// Standings ranks the players, best first, and by number within a shared rank.
// Pending entries and those written ahead do not count yet.
func (t Table) Standings(order []TieBreak, roundRobin bool) []Standing {
	scores := t.score(roundRobin)
	standings := make([]Standing, len(t.Players))
	for i := range standings {
		standings[i] = Standing{Number: i + 1, Points: float64(scores.halves[i]) / 2, TieBreaks: make([]float64, len(order))}
	}
	groups := split(standings, func(s Standing) float64 { return s.Points })
	for i, tieBreak := range order {
		var finer [][]Standing
		for _, tied := range groups {
			if tieBreak == DirectEncounter {
				parts := scores.encounter(tied)
				if finer = append(finer, parts...); len(parts) > 1 {
					number(parts, func(s *Standing, place int) { s.TieBreaks[i] = float64(place) })
				}
				continue
			}
			for _, s := range tied {
				s.TieBreaks[i] = scores.value(tieBreak, s.Number)
			}
			finer = append(finer, split(tied, func(s Standing) float64 { return s.TieBreaks[i] })...)
		}
		groups = finer
	}
	number(groups, func(s *Standing, place int) { s.Rank = place })
	return standings
}

// split sorts players in place, the highest value first, and cuts them into runs of equals.
func split[V cmp.Ordered](players []Standing, value func(Standing) V) (runs [][]Standing) {
	slices.SortFunc(players, func(a, b Standing) int { return cmp.Or(cmp.Compare(value(b), value(a)), a.Number-b.Number) })
	start := 0
	for i := range players {
		if i+1 == len(players) || value(players[i+1]) != value(players[i]) {
			runs, start = append(runs, players[start:i+1]), i+1
		}
	}
	return runs
}

// number gives each player the place at which their group begins.
func number(groups [][]Standing, give func(s *Standing, place int)) {
	place := 1
	for _, group := range groups {
		for i := range group {
			give(&group[i], place)
		}
		place += len(group)
	}
}
