// Package ladder measures the rungs of Match me, by real games.
package ladder

import (
	"context"
	"math"
	"math/rand/v2"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/app/play"
)

// Trial plays games with one engine and one stream of luck.
type Trial struct {
	rules  oware.Rules
	engine *engine.Engine
	luck   *rand.Rand
}

// New returns a trial, whose results follow from the seed.
func New(rules oware.Rules, seed uint64) Trial {
	return Trial{rules, engine.New(engine.Options{}), rand.New(rand.NewPCG(seed, 0))}
}

// Score is the share of points that a player of one rung takes from another.
func (t Trial) Score(ctx context.Context, player, opponent play.Rung, games int) (score float64, _ error) {
	for n := range games {
		g, err := t.game(ctx, player, opponent, oware.Side(n%2))
		if err != nil {
			return 0, err
		}
		score += points(g)
	}
	return score / float64(games), nil
}

// Follow lets the opponent follow a player's results from a rung, and returns the player's share of the points, and the last rung.
func (t Trial) Follow(ctx context.Context, player, opponent play.Rung, games int) (score float64, last play.Rung, _ error) {
	for n := range games {
		g, err := t.game(ctx, player, opponent, oware.Side(n%2))
		if err != nil {
			return 0, 0, err
		}
		score, opponent = score+points(g), g.NextRung()
	}
	return score / float64(games), opponent, nil
}

// Elo is the difference in strength that a share of the points implies.
func Elo(score float64) float64 { return 400 * math.Log10(score/(1-score)) }

// game is played until its winner is known, which is when the app counts it, or until it goes round in a circle.
func (t Trial) game(ctx context.Context, player, opponent play.Rung, side oware.Side) (play.Game, error) {
	var levels play.Levels
	levels[side.Other()] = int(engine.MinLevel)
	g, err := play.AtOneDevice(oware.NewGame(t.rules), levels, t.luck.Uint64()).OnRung(opponent)
	var rungs [2]play.Rung
	rungs[side], rungs[side.Other()] = player, opponent
	seeds := [2]uint64{t.luck.Uint64(), t.luck.Uint64()}
	for err == nil && g.Outcome().Winner == "" {
		if g.Repeated() {
			return g, g.Agree()
		}
		var move oware.Move
		rung, seed := rungs[g.Turn()], seeds[g.Turn()]
		if move, err = t.engine.BestMove(ctx, g.Game, rung.Level(seed, g.Len()), seed, engine.Limits{}); err == nil {
			err = g.Play(move)
		}
	}
	return g, err
}

func points(g play.Game) float64 {
	switch winner := g.Outcome().Winner; {
	case winner == oware.Draw:
		return 0.5
	case winner.Is(g.Actor()):
		return 1
	}
	return 0
}
