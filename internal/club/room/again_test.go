package room

import (
	"math/rand/v2"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/testkit"
)

func TestASecondMoveStaysOnTheMoversClock(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 3 {
		game := testkit.WithSecondMove(rng)
		inClub(t, wire.RoomSetup{Rules: new(oware.Ouri), Clock: &wire.TimeControl{Initial: 600, Increment: 2}}, func(c *club, south *Visit) {
			players, left := [2]*Visit{south, c.join()}, [2]time.Duration{10 * time.Minute, 10 * time.Minute}
			for n, move := range game.Moves() {
				time.Sleep(3 * time.Second)
				step := south.Snapshot().Step
				if c.sow(players[move.Side().Other()], move, step) == nil {
					c.Fatalf("the wrong side made move %d of %v", n+1, game.Moves())
				}
				if c.want(c.sow(players[move.Side()], move, step), nil); n >= 2 {
					left[move.Side()] -= time.Second
				}
				c.wantClocks(south, left[oware.South], left[oware.North])
			}
			c.wantOutcome(game.Outcome().Ending, game.Outcome().Winner)
		})
	}
}
