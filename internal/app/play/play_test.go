package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/testkit"
)

const circle = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"

// stubborn plays its first legal move in a second, and agrees to stop if it is true.
type stubborn bool

func (stubborn) Move(_ context.Context, g *oware.Game, _ engine.Level, _ uint64, _ *engine.Clock) (oware.Move, time.Duration, error) {
	return g.Legal()[0], time.Second, nil
}

func (s stubborn) AcceptsStop(context.Context, *oware.Game, oware.Side) (bool, error) {
	return bool(s), nil
}

func must(t *testing.T) func(Game, error) Game {
	return func(g Game, err error) Game {
		t.Helper()
		testkit.Must(t, err)
		return g
	}
}

func firstMove(g *Game) error { return Move(g.Turn(), g.Legal()[0])(g) }

func TestEveryGameStopsAtTheLimit(t *testing.T) {
	for _, levels := range []Levels{{0, 0}, {0, 3}} {
		g := AtOneDevice(testkit.Game(t, oware.Traditional, circle, ""), levels, 1)
		for g.Len() < MaxMoves-1 {
			testkit.Play(t, g.Game, g.Legal()[0])
		}
		if g = must(t)(g.Apply(0, firstMove)); g.Outcome().Ending != oware.Agreement {
			t.Errorf("%v: move %d gave %+v", levels, g.Len(), g.Outcome())
		}
	}
}

func TestTwoComputersAgreeAtTheFirstRepetition(t *testing.T) {
	g := AtOneDevice(testkit.Game(t, oware.Traditional, circle, ""), Levels{1, 1}, 1)
	for !g.Over() {
		move, thought, err := g.Reply(t.Context(), stubborn(false))
		testkit.Must(t, err)
		g = must(t)(g.Apply(thought, move))
	}
	if g.Len() != 12 || g.Outcome().Ending != oware.Agreement || g.CanUndo() {
		t.Errorf("after %d moves: %+v", g.Len(), g.Outcome())
	}
}

func TestTheComputerOffersToStopOnceInACircle(t *testing.T) {
	g := AtOneDevice(testkit.Game(t, oware.Traditional, circle, ""), Levels{0, 1}, 1)
	for range 60 {
		g = must(t)(g.Apply(0, firstMove))
		if g.Offers(oware.North, Stop) != (g.Len() == 12) {
			t.Fatalf("after %d moves the offer is %v", g.Len(), g.Offer)
		}
		if stop, err := g.Propose(t.Context(), stubborn(false), oware.South, Stop); g.Offer == nil && !errors.Is(err, ErrDeclined) {
			t.Fatalf("after %d moves the computer says %v", g.Len(), err)
		} else if g.Offer != nil && !must(t)(g.Apply(0, stop)).Over() {
			t.Fatal("the computer went back on its offer")
		}
	}
}

func TestTheComputersConsentIsForOnePosition(t *testing.T) {
	g := AtOneDevice(oware.NewGame(oware.Abapa), Levels{0, 1}, 1)
	stop, err := g.Propose(t.Context(), stubborn(true), oware.South, Stop)
	testkit.Must(t, err)
	if _, err := g.Apply(0, firstMove, stop); !errors.Is(err, ErrNotNow) {
		t.Errorf("got %v", err)
	}
}

func TestUndoReturnsToAPersonsTurn(t *testing.T) {
	for _, c := range []struct {
		levels Levels
		moves  string
		left   int // -1 if it is refused
	}{{Levels{0, 0}, "Ff", 1}, {Levels{0, 5}, "Ff", 0}, {Levels{0, 5}, "F", 0}, {Levels{5, 0}, "F", -1}, {Levels{0, 0}, "", -1}} {
		g, err := AtOneDevice(testkit.Game(t, oware.Abapa, "", c.moves), c.levels, 1).Apply(0, Undo)
		if errors.Is(err, ErrNothingToUndo) != (c.left < 0) || err == nil && g.Len() != c.left {
			t.Errorf("%+v: %d moves, %v", c, g.Len(), err)
		}
	}
}

func TestAFallenFlagComesBeforeAnyAction(t *testing.T) {
	g := must(t)(New(oware.NewGame(oware.Abapa), Levels{}.Seats(), Clock{time.Minute, time.Second}, 1))
	g = must(t)(g.Apply(time.Hour, firstMove, firstMove))
	if g = must(t)(g.Apply(10*time.Second, firstMove)); g.Left != [2]time.Duration{51 * time.Second, time.Minute} {
		t.Errorf("the clocks read %v", g.Left)
	}
	if g = must(t)(g.Apply(time.Minute, firstMove)); g.Len() != 3 || g.Outcome().Ending != oware.Time || g.CanUndo() {
		t.Errorf("after %d moves: %+v", g.Len(), g.Outcome())
	}
}

func TestApplyNeverChangesItsGameOrMakesTime(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	clock := Clock{time.Minute, time.Second}
	for n := range 200 {
		g := must(t)(New(oware.NewGame(oware.AllRules()[n%len(oware.AllRules())]), Levels{0, n % 2}.Seats(), clock, 1))
		for range 80 {
			side, kind := oware.Side(rng.IntN(2)), []OfferKind{TakeBack, Stop, Rematch}[rng.IntN(3)]
			actions := []Action{Move(side, oware.Move(rng.IntN(oware.Pits))), Move(g.Turn(), oware.Move(rng.IntN(oware.Pits))), Undo, Finish, Accept(side, kind), Decline(kind)}
			if offer, err := g.Propose(t.Context(), stubborn(false), side, kind); err == nil {
				actions = append(actions, offer)
			}
			moves, outcome := oware.Letters(g.Moves()), g.Outcome()
			next, _ := g.Apply(time.Duration(rng.IntN(2))*time.Second, actions[rng.IntN(len(actions))])
			if oware.Letters(g.Moves()) != moves || g.Outcome() != outcome {
				t.Fatalf("%s was changed in place", moves)
			}
			if g = next; g.Left[0]+g.Left[1] > 2*clock.Initial+time.Duration(g.Len())*clock.Increment {
				t.Fatalf("%v is left after %d moves", g.Left, g.Len())
			}
		}
	}
}
