package room

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/disk/store"
)

// slowComputer waits a second and thinks a second to play its first legal move, and never agrees to stop.
type slowComputer struct{}

func (slowComputer) Move(_ context.Context, g *oware.Game, _ engine.Level, _ uint64, _ *engine.Clock) (oware.Move, time.Duration, error) {
	time.Sleep(2 * time.Second)
	return g.Legal()[0], time.Second, nil
}

func (slowComputer) AcceptsStop(context.Context, *oware.Game, oware.Side) (bool, error) {
	return false, nil
}

// club is a hall on a fake clock, with one room.
type club struct {
	*testing.T
	games *store.Store
	hall  *Hall
	id    string
}

var blitz = Clock{3 * time.Minute, 2 * time.Second}

func inClub(t *testing.T, setup Setup, test func(c *club, south *Visit)) {
	synctest.Test(t, func(t *testing.T) {
		c := &club{T: t}
		var err error
		c.games, err = store.Open(t.Context(), t.TempDir())
		c.want(err, nil)
		defer c.games.Close()
		c.restart(0)
		c.id, err = c.hall.Create(t.Context(), "ama", setup)
		c.want(err, nil)
		test(c, c.enter("ama"))
		c.restart(time.Minute)
	})
}

func (c *club) want(got, want error) {
	c.Helper()
	if !errors.Is(got, want) {
		c.Fatalf("got the error %v, want %v", got, want)
	}
}

func (c *club) restart(down time.Duration) {
	if c.hall != nil {
		c.hall.Close()
	}
	time.Sleep(down)
	c.hall = NewHall(c.games, slowComputer{}, slog.New(slog.DiscardHandler))
}

func (c *club) enter(holder string) *Visit {
	c.Helper()
	v, err := c.hall.Enter(c.Context(), c.id, holder)
	c.want(err, nil)
	return v
}

func (c *club) join() *Visit {
	north := c.enter("kofi")
	c.want(north.Join("Kofi"), nil)
	return north
}

// move thinks for so long, and plays the first legal move.
func (c *club) move(v *Visit, thought time.Duration) {
	c.Helper()
	time.Sleep(thought)
	s := v.Snapshot()
	c.want(v.Move(s.Game.Legal()[0], s.Step), nil)
}

func (c *club) wantClocks(v *Visit, south, north time.Duration) {
	c.Helper()
	if left := v.Snapshot().Left; left != [2]time.Duration{south, north} {
		c.Errorf("the clocks read %v, want %v and %v", left, south, north)
	}
}

func (c *club) wantOutcome(ending oware.Ending, winner oware.Winner) {
	c.Helper()
	synctest.Wait()
	g, err := c.games.Room(c.Context(), c.id)
	c.want(err, nil)
	if o := g.Outcome(); o.Ending != ending || o.Winner != winner {
		c.Errorf("the stored outcome is %+v, want %q for %q", o, ending, winner)
	}
}

func TestClocksRunAndFallWithNobodyThere(t *testing.T) {
	inClub(t, Setup{Clock: blitz}, func(c *club, south *Visit) {
		north := c.join()
		c.move(south, time.Hour)
		c.move(north, time.Hour)
		c.move(south, 10*time.Second)
		time.Sleep(time.Minute)
		c.want(south.Offer(c.Context(), Stop), nil)
		c.wantClocks(north, 172*time.Second, 2*time.Minute)
		south.Leave()
		north.Leave()
		time.Sleep(2*time.Minute - time.Millisecond)
		c.wantOutcome("", "")
		time.Sleep(time.Millisecond)
		c.wantOutcome(oware.Time, oware.SouthWins)
		if n := c.hall.Loaded(); n != 0 {
			c.Errorf("%d rooms are still in memory", n)
		}
	})
}

func TestNobodyIsChargedWhileTheServerIsDown(t *testing.T) {
	inClub(t, Setup{Clock: blitz}, func(c *club, south *Visit) {
		north := c.join()
		c.move(south, 0)
		c.move(north, 0)
		c.move(south, 30*time.Second)
		c.restart(9 * time.Hour)
		north = c.enter("kofi")
		c.move(north, 5*time.Second)
		c.wantClocks(north, 152*time.Second, 177*time.Second)
	})
}

func TestOnlyASeatsHolderMovesAndOnlyOnce(t *testing.T) {
	inClub(t, Setup{}, func(c *club, south *Visit) {
		c.want(south.Move(0, 0), ErrNotNow)
		c.want(south.Join("again"), nil)
		watcher := c.enter("esi")
		c.want(watcher.Join(strings.Repeat("x", maxName+1)), ErrBadSetup)
		c.want(watcher.Cancel(), ErrNoSeat)
		north := c.join()
		c.want(watcher.Join("Esi"), ErrNotNow)
		c.want(watcher.Move(0, 0), ErrNoSeat)
		c.want(watcher.Resign(), ErrNoSeat)
		c.want(north.Move(0, 0), ErrNotNow)
		c.want(south.Move(0, 0), nil)
		c.want(south.Move(0, 0), ErrStale)
		if s := watcher.Snapshot(); s.Game.Len() != 1 || s.Watchers != 1 || s.Seated {
			c.Errorf("the watcher sees %+v", s)
		}
	})
}

func TestOffersNeedConsent(t *testing.T) {
	inClub(t, Setup{Clock: blitz, Rules: oware.Awari, Name: " A\u202ema\n"}, func(c *club, south *Visit) {
		north := c.join()
		c.want(south.Offer(c.Context(), TakeBack), ErrNotNow)
		c.move(south, 0)
		c.move(north, 0)
		c.want(south.Offer(c.Context(), TakeBack), nil)
		c.want(south.Answer(TakeBack, true), ErrNotNow)
		c.want(north.Answer(Stop, true), ErrNotNow)
		c.want(north.Answer(TakeBack, true), nil)
		c.want(south.Move(0, 0), ErrStale)
		if n := south.Snapshot().Game.Len(); n != 0 {
			c.Errorf("%d moves are left", n)
		}
		c.want(north.Offer(c.Context(), Stop), nil)
		c.move(south, 0)
		c.want(south.Answer(Stop, true), ErrNotNow)
		c.want(north.Offer(c.Context(), Rematch), ErrNotNow)
		c.want(errors.Join(north.Offer(c.Context(), Stop), south.Answer(Stop, true)), nil)
		c.wantOutcome(oware.Agreement, oware.Draw)

		c.want(errors.Join(north.Offer(c.Context(), Rematch), south.Offer(c.Context(), Rematch)), nil)
		c.id = south.Snapshot().Rematch
		if s := c.enter("ama").Snapshot(); s.Side != oware.North || s.Seats[1].Name != "A ma" || s.Clock != blitz || s.Game.Rules() != oware.Awari {
			c.Errorf("the rematch is %+v", s)
		}
	})
}

func TestATakeBackWinsNoTime(t *testing.T) {
	inClub(t, Setup{Clock: blitz}, func(c *club, south *Visit) {
		north := c.join()
		for _, v := range []*Visit{south, north, south, north} {
			c.move(v, time.Second)
		}
		c.want(errors.Join(south.Offer(c.Context(), TakeBack), north.Answer(TakeBack, true)), nil)
		c.wantClocks(south, 179*time.Second, 179*time.Second)
	})
}

func TestAnAbsentOpponentsGameCanBeClaimed(t *testing.T) {
	inClub(t, Setup{}, func(c *club, south *Visit) {
		c.join().Leave()
		time.Sleep(ClaimAfter - time.Second)
		c.want(south.Claim(), ErrNotNow)
		c.enter("kofi").Leave()
		time.Sleep(ClaimAfter - time.Second)
		c.want(south.Claim(), ErrNotNow)
		south.Leave()
		time.Sleep(time.Second)
		south = c.enter("ama")
		if away := south.Snapshot().Away; away[0] != nil || *away[1] != ClaimAfter {
			c.Errorf("away: %v", away)
		}
		c.want(south.Claim(), nil)
		c.wantOutcome(oware.Time, oware.SouthWins)
	})
}

func TestARoomNeverJoinedExpires(t *testing.T) {
	for _, waited := range []bool{true, false} {
		inClub(t, Setup{Listed: true}, func(c *club, south *Visit) {
			go c.hall.Sweep()
			if listed, _ := c.games.Lobby(c.Context(), time.Time{}, 9); len(listed) != 1 {
				c.Errorf("the lobby has %v", listed)
			}
			if !waited {
				south.Leave()
			}
			time.Sleep(expiry)
			synctest.Wait()
			_, err := c.games.Room(c.Context(), c.id)
			c.want(err, store.ErrNotFound)
			if waited && !south.Snapshot().Gone || !waited && c.hall.Loaded() > 0 {
				c.Errorf("waited is %v, with %d rooms in memory", waited, c.hall.Loaded())
			}
		})
	}
}

func TestTheComputerPlaysOnItsOwnClock(t *testing.T) {
	inClub(t, Setup{Clock: Clock{Initial: time.Minute}, Level: 5}, func(c *club, south *Visit) {
		c.move(south, 0)
		c.move(south, 5*time.Second)
		c.restart(time.Hour)
		south = c.enter("ama")
		time.Sleep(3 * time.Second)
		c.wantClocks(south, 56*time.Second, 59*time.Second)
		c.want(south.Offer(c.Context(), Stop), ErrDeclined)
		c.move(south, 0)
		c.want(south.Offer(c.Context(), TakeBack), nil)
		time.Sleep(3 * time.Second)
		if n := south.Snapshot().Game.Len(); n != 4 {
			c.Errorf("the game has %d moves after a take-back during the computer's thought", n)
		}
	})
}
