// Package yardstick makes the fixed measures of the engine's strength: balanced
// openings for matches, and boards whose right moves the endgame tables know.
package yardstick

import (
	"cmp"
	"context"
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

// Openings returns up to count random openings that a search of so many nodes finds balanced.
func Openings(ctx context.Context, count int, nodes, seed uint64) (balanced [][]oware.Move, err error) {
	const candidatesEach, siftShare = 20, 20
	e := engine.New(engine.Options{HashMB: 2})
	for _, moves := range match.RandomOpenings(candidatesEach*count, openingMoves, oware.Abapa, seed) {
		game, even := played(oware.Abapa, moves), true
		e.Reset()
		for _, nodes := range []uint64{1 + nodes/siftShare, nodes} {
			found, err := e.Analyse(ctx, game, engine.Limits{Nodes: nodes, Lines: 1}, nil)
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return nil, err
			}
			if even = math.Abs(found.Lines[0].Score.Expected()-0.5) <= imbalance; !even {
				break
			}
		}
		if even {
			if balanced = append(balanced, moves); len(balanced) == count {
				break
			}
		}
	}
	return balanced, nil
}

func played(rules oware.Rules, moves []oware.Move) *oware.Game {
	game := oware.NewGame(rules)
	for _, m := range moves {
		_ = game.Play(m) // openings are legal
	}
	return game
}
