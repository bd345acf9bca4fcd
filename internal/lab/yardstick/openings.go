// Package yardstick makes the fixed measures of the engine's strength: balanced
// openings for matches, boards whose right moves the endgame tables know, and
// the agreement of a review with a deeper one.
package yardstick

import (
	"math"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/lab/match"
)

const (
	openingMoves = 6
	// An opening is balanced if its expected result is this near to even.
	imbalance = 0.15
)

// Openings returns up to count random openings that the book finds balanced.
func Openings(count int, seed uint64) (balanced [][]oware.Move) {
	const candidatesEach = 20
	for _, moves := range match.RandomOpenings(candidatesEach*count, openingMoves, oware.Abapa, seed) {
		known := engine.Book(played(oware.Abapa, moves))
		if len(balanced) < count && len(known) > 0 && math.Abs(known[0].Score.Expected()-0.5) <= imbalance {
			balanced = append(balanced, moves)
		}
	}
	return balanced
}

func played(rules oware.Rules, moves []oware.Move) *oware.Game {
	game := oware.NewGame(rules)
	for _, m := range moves {
		_ = game.Play(m) // openings are legal
	}
	return game
}
