package pairing

import (
	"slices"

	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
)

// entrant is what the Dutch system needs to know of a player.
type entrant struct {
	sides
	number      int
	score       int // in half points
	met         []int
	hadBye      bool
	wonUnplayed bool     // had a round's full points without playing
	floats      [2]float // in the last round, and the one before
}

// float is whether a player met somebody on a lower score or a higher.
type float int

const (
	level float = iota
	down
	up
)

// entrants ranks the players of the round that follows so many, by score and then by number.
func entrants(t crosstable.Table, rounds int) (players []entrant) {
	firstSide := t.FirstSide
	for i, p := range t.Players {
		present := len(p.Entries) <= rounds
		if present {
			players = append(players, newEntrant(t, i+1, rounds, firstSide))
		}
		// First sides alternate down the list, passing over anybody who has yet to turn up.
		if present || slices.ContainsFunc(p.Entries, func(e crosstable.Entry) bool { return e.Kind != crosstable.Absent }) {
			firstSide = firstSide.Other()
		}
	}
	slices.SortStableFunc(players, func(p, q entrant) int { return q.score - p.score })
	return players
}

func newEntrant(t crosstable.Table, number, rounds int, firstSide oware.Side) entrant {
	player := t.Players[number-1]
	p := entrant{number: number, score: player.Halves(rounds)}
	var had []oware.Side
	for round, e := range player.Entries {
		lead := e.Halves // points won without playing count as a float down
		if atBoard(t, e) {
			p.met, had = append(p.met, e.Opponent), append(had, e.Side)
			lead = player.Halves(round) - t.Players[e.Opponent-1].Halves(round)
		} else {
			p.hadBye = p.hadBye || e.Kind == crosstable.Bye
			p.wonUnplayed = p.wonUnplayed || e.Halves >= 2*t.Games
		}
		if ago := rounds - 1 - round; ago < len(p.floats) {
			p.floats[ago] = floatOf(lead)
		}
	}
	p.sides = newSides(had, firstSide)
	return p
}

func atBoard(t crosstable.Table, e crosstable.Entry) bool {
	return (e.Kind == crosstable.Played || e.Kind == crosstable.Pending) && 1 <= e.Opponent && e.Opponent <= len(t.Players)
}

func floatOf(lead int) float {
	switch {
	case lead > 0:
		return down
	case lead < 0:
		return up
	}
	return level
}
