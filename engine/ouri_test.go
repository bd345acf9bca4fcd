package engine_test

import (
	"math/rand/v2"
	"testing"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/testkit"
)

// The network did not learn Ouri, so the ladder is weakest where it takes over from the novices.
func TestLevel5BeatsLevel4AtOuri(t *testing.T) {
	e, rng, lead := engine.New(engine.Options{}), rand.New(rand.NewPCG(1, 1)), 0
	for n := range uint64(20) {
		game, stronger := testkit.PlayRandomly(oware.NewGame(oware.Ouri), 4, rng), oware.Side(n%2)
		for !game.Outcome().Over() {
			level := engine.Level(4)
			if game.Position().Turn() == stronger {
				level++
			}
			move, err := e.BestMove(t.Context(), game, level, n, engine.Limits{})
			testkit.Must(t, err)
			testkit.Play(t, game, move)
		}
		if winner := game.Outcome().Winner; winner.Is(stronger) {
			lead++
		} else if winner.Is(stronger.Other()) {
			lead--
		}
	}
	if lead <= 0 {
		t.Errorf("level 5 leads by %d of 20 games", lead)
	}
}
