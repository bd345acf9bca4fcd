package play

import (
	"math/rand/v2"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/internal/testkit"
)

func TestClocksWaitForBothSides(t *testing.T) {
	start := testkit.Game(t, oware.Ouri, "0-0-0-2-3-2-1-2-0-0-0-0-15-23-S", "")
	g := must(t)(New(start, Levels{}.Seats(), Clock{time.Minute, time.Second}, 1))
	for _, move := range testkit.Game(t, oware.Ouri, start.Position().String(), "FEa").Moves() {
		if g.Running() || !g.CanCallOff() {
			t.Fatalf("the game has begun after %v", g.Moves())
		}
		g = must(t)(g.Apply(time.Hour, Move(move.Side(), move)))
	}
	if !g.Running() || g.CanCallOff() || g.Left != [2]time.Duration{time.Minute, time.Minute} {
		t.Errorf("after both have moved: %+v", g.State)
	}
}

func TestClocksAndTakeBacksFollowTheMover(t *testing.T) {
	rng, clock := rand.New(rand.NewPCG(2, 2)), Clock{time.Hour, time.Second}
	for range 20 {
		g, want := must(t)(New(oware.NewGame(oware.Ouri), Levels{}.Seats(), clock, 1)), [2]time.Duration{time.Hour, time.Hour}
		last := [2]int{-1, -1} // each side's latest move
		for n, move := range testkit.WithSecondMove(rng).Moves() {
			if last[move.Side()] = n; n >= 2 {
				want[move.Side()] -= 2 * time.Second
			}
			if g = must(t)(g.Apply(3*time.Second, Move(move.Side(), move))); g.Left != want {
				t.Fatalf("after %v the clocks read %v, want %v", g.Moves(), g.Left, want)
			}
			for _, side := range []oware.Side{oware.South, oware.North} {
				if last[side] < 0 || g.Over() {
					continue
				}
				ask, err := g.Propose(t.Context(), nil, side, TakeBack)
				testkit.Must(t, err)
				alone := g
				alone.Seats[side.Other()] = Seat{Level: 1}
				for _, back := range []Game{must(t)(g.Apply(0, ask, Accept(side.Other(), TakeBack))), must(t)(alone.Apply(0, Undo))} {
					if back.Len() != last[side] || back.Turn() != side {
						t.Fatalf("%v went back from %v to %v", side, g.Moves(), back.Moves())
					}
				}
			}
		}
	}
}
