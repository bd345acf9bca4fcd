package room

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/disk/store"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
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
	games *flakyStore
	hall  *Hall
	id    string
}

// flakyStore can refuse to update, or take long over it.
type flakyStore struct {
	*store.Store
	broken atomic.Bool
	delay  time.Duration
}

func (s *flakyStore) Update(row saved.Row) error {
	if time.Sleep(s.delay); s.broken.Load() {
		return saved.ErrNotSaved
	}
	return s.Store.Update(row)
}

var (
	blitz    = &wire.TimeControl{Initial: 180, Increment: 2}
	words, _ = locale.Load(locale.English)
)

func (c *club) open(dir string) {
	games, err := store.Open(c.Context(), dir)
	c.want(err, nil)
	c.games = &flakyStore{Store: games}
	c.restart(0)
}

// create seats the maker South.
func (c *club) create(setup wire.RoomSetup, address string) (string, error) {
	game, err := setup.Begin("ama", 0)
	c.want(err, nil)
	return c.hall.Create(c.Context(), game, setup.Listed, address)
}

func (c *club) do(v *Visit, command wire.CommandType, kind ...play.OfferKind) error {
	return v.Obey(c.Context(), wire.Command{Type: command, Kind: cmp.Or(kind...)}, words)
}

func (c *club) sit(v *Visit, name string) error {
	return v.Obey(c.Context(), wire.Command{Type: wire.DoJoin, Name: name}, words)
}

func (c *club) sow(v *Visit, pit oware.Move, step int) error {
	return v.Obey(c.Context(), wire.Command{Type: wire.DoMove, Pit: new(int(pit)), Step: &step}, words)
}

func inClub(t *testing.T, setup wire.RoomSetup, test func(c *club, south *Visit)) {
	synctest.Test(t, func(t *testing.T) {
		c := &club{T: t}
		c.open(t.TempDir())
		defer c.games.Close()
		var err error
		c.id, err = c.create(setup, "school")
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
	c.hall = NewHall(c.games, func(string) play.Computer { return slowComputer{} }, slog.New(slog.DiscardHandler))
}

func (c *club) enter(holder string) *Visit {
	c.Helper()
	v, err := c.hall.Enter(c.Context(), c.id, holder)
	c.want(err, nil)
	return v
}

func (c *club) join() *Visit {
	north := c.enter("kofi")
	c.want(c.sit(north, "Kofi"), nil)
	return north
}

// move thinks for so long, and plays the first legal move.
func (c *club) move(v *Visit, thought time.Duration) {
	c.Helper()
	time.Sleep(thought)
	s := v.Snapshot()
	c.want(c.sow(v, s.Legal()[0], s.Step), nil)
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
	g, err := c.hall.Find(c.Context(), c.id)
	c.want(err, nil)
	if o := g.Outcome(); o.Ending != ending || o.Winner != winner {
		c.Errorf("the stored outcome is %+v, want %q for %q", o, ending, winner)
	}
}

func TestClocksRunAndFallWithNobodyThere(t *testing.T) {
	inClub(t, wire.RoomSetup{Clock: blitz}, func(c *club, south *Visit) {
		north := c.join()
		c.move(south, time.Hour)
		c.move(north, time.Hour)
		c.move(south, 10*time.Second)
		time.Sleep(time.Minute)
		c.want(c.do(south, wire.DoOffer, play.Stop), nil)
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
	inClub(t, wire.RoomSetup{Clock: blitz}, func(c *club, south *Visit) {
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
	inClub(t, wire.RoomSetup{}, func(c *club, south *Visit) {
		c.want(c.sow(south, 0, 0), play.ErrNotNow)
		c.want(c.sit(south, "again"), nil)
		watcher := c.enter("esi")
		c.want(c.sit(watcher, strings.Repeat("x", play.MaxName+1)), play.ErrBadSetup)
		c.want(c.do(watcher, wire.DoCancel), wire.ErrNoSeat)
		north := c.join()
		c.want(c.sit(watcher, "Esi"), play.ErrNotNow)
		c.want(c.sow(watcher, 0, 0), wire.ErrNoSeat)
		c.want(c.do(watcher, wire.DoResign), wire.ErrNoSeat)
		c.want(c.sow(north, 0, 0), play.ErrNotNow)
		c.want(c.sow(south, 0, 0), nil)
		c.want(c.sow(south, 0, 0), wire.ErrStale)
		if s := watcher.Snapshot(); s.Len() != 1 || s.Watchers != 1 || s.Seated {
			c.Errorf("the watcher sees %+v", s)
		}
	})
}

func TestOffersNeedConsent(t *testing.T) {
	inClub(t, wire.RoomSetup{Clock: blitz, Rules: new(oware.Awari), Name: " A\u202ema\n"}, func(c *club, south *Visit) {
		north := c.join()
		c.want(c.do(south, wire.DoOffer, play.TakeBack), play.ErrNotNow)
		c.move(south, 0)
		c.move(north, 0)
		c.want(c.do(south, wire.DoOffer, play.TakeBack), nil)
		c.want(c.do(south, wire.DoAccept, play.TakeBack), play.ErrNotNow)
		c.want(c.do(north, wire.DoAccept, play.Stop), play.ErrNotNow)
		c.want(c.do(north, wire.DoAccept, play.TakeBack), nil)
		c.want(c.sow(south, 0, 0), wire.ErrStale)
		if n := south.Snapshot().Len(); n != 0 {
			c.Errorf("%d moves are left", n)
		}
		c.want(c.do(north, wire.DoOffer, play.Stop), nil)
		c.move(south, 0)
		c.want(c.do(south, wire.DoAccept, play.Stop), play.ErrNotNow)
		c.want(c.do(north, wire.DoOffer, play.Rematch), play.ErrNotNow)
		c.want(errors.Join(c.do(north, wire.DoOffer, play.Stop), c.do(south, wire.DoAccept, play.Stop)), nil)
		c.wantOutcome(oware.Agreement, oware.Draw)

		c.want(errors.Join(c.do(north, wire.DoOffer, play.Rematch), c.do(south, wire.DoOffer, play.Rematch)), nil)
		c.id = south.Snapshot().Rematch
		if s := c.enter("ama").Snapshot(); s.Side != oware.North || s.Seats[1].Name != "A ma" || s.Clock.Initial != 3*time.Minute || s.Rules() != oware.Awari {
			c.Errorf("the rematch is %+v", s)
		}
	})
}

func TestATakeBackWinsNoTime(t *testing.T) {
	inClub(t, wire.RoomSetup{Clock: blitz}, func(c *club, south *Visit) {
		north := c.join()
		for _, v := range []*Visit{south, north, south, north} {
			c.move(v, time.Second)
		}
		c.want(errors.Join(c.do(south, wire.DoOffer, play.TakeBack), c.do(north, wire.DoAccept, play.TakeBack)), nil)
		c.wantClocks(south, 179*time.Second, 179*time.Second)
	})
}

func TestAnAbsentOpponentsGameCanBeClaimed(t *testing.T) {
	inClub(t, wire.RoomSetup{}, func(c *club, south *Visit) {
		c.join().Leave()
		time.Sleep(play.ClaimAfter - time.Second)
		c.want(c.do(south, wire.DoClaim), play.ErrNotNow)
		c.enter("kofi").Leave()
		time.Sleep(play.ClaimAfter - time.Second)
		c.want(c.do(south, wire.DoClaim), play.ErrNotNow)
		south.Leave()
		time.Sleep(time.Second)
		south = c.enter("ama")
		if away := south.Snapshot().Away; away[0] != nil || *away[1] != play.ClaimAfter {
			c.Errorf("away: %v", away)
		}
		c.want(c.do(south, wire.DoClaim), nil)
		c.wantOutcome(oware.Abandonment, oware.SouthWins)
	})
}

func TestARoomNeverJoinedExpires(t *testing.T) {
	for _, waited := range []bool{true, false} {
		inClub(t, wire.RoomSetup{Listed: true}, func(c *club, south *Visit) {
			go c.hall.Sweep()
			if listed, _ := c.games.Lobby(c.Context(), time.Time{}, time.Time{}, nil, 9); len(listed) != 1 {
				c.Errorf("the lobby has %v", listed)
			}
			if !waited {
				south.Leave()
			}
			time.Sleep(expiry)
			synctest.Wait()
			_, err := c.games.Room(c.Context(), c.id)
			c.want(err, saved.ErrNotFound)
			if waited && !south.Snapshot().Gone || !waited && c.hall.Loaded() > 0 {
				c.Errorf("waited is %v, with %d rooms in memory", waited, c.hall.Loaded())
			}
		})
	}
}

func TestTheComputerPlaysOnItsOwnClock(t *testing.T) {
	inClub(t, wire.RoomSetup{Clock: &wire.TimeControl{Initial: 60}, Level: 5}, func(c *club, south *Visit) {
		c.move(south, 0)
		c.move(south, 5*time.Second)
		c.restart(time.Hour)
		south = c.enter("ama")
		time.Sleep(3 * time.Second)
		c.wantClocks(south, 56*time.Second, 59*time.Second)
		c.want(c.do(south, wire.DoOffer, play.Stop), wire.Declined(oware.North, words))
		c.move(south, 0)
		c.want(c.do(south, wire.DoOffer, play.TakeBack), nil)
		time.Sleep(3 * time.Second)
		if n := south.Snapshot().Len(); n != 4 {
			c.Errorf("the game has %d moves after a take-back during the computer's thought", n)
		}
	})
}

func TestSeedsThatAreWonStayWon(t *testing.T) {
	for _, clock := range []*wire.TimeControl{blitz, nil} {
		inClub(t, wire.RoomSetup{Rules: new(oware.Traditional), Clock: clock}, func(c *club, south *Visit) {
			players := [2]*Visit{south, c.join()}
			for step, move := range testkit.Game(t, oware.Traditional, "", "FeDcBdEdFbCaAfFe").Moves() {
				c.want(c.sow(players[move.Side()], move, step), nil)
			}
			south.Leave()
			if time.Sleep(play.ClaimAfter); clock == nil {
				c.want(c.do(players[oware.North], wire.DoClaim), nil)
			}
			c.wantOutcome(oware.Majority, oware.SouthWins)
		})
	}
}

func TestAnOutageOfTheDiskCostsNoTime(t *testing.T) {
	inClub(t, wire.RoomSetup{Clock: blitz}, func(c *club, south *Visit) {
		north := c.join()
		c.move(south, 0)
		c.move(north, 0)
		time.Sleep(178 * time.Second)
		c.games.broken.Store(true)
		c.want(c.sow(south, 1, 2), saved.ErrNotSaved)
		time.Sleep(6500 * time.Millisecond)
		if news, _ := north.News(words); !news.Paused || news.Running || news.Left[oware.South] != 2000 {
			c.Errorf("during the outage: %+v", news)
		}
		c.games.broken.Store(false)
		time.Sleep(retryAfter)
		c.wantClocks(north, 1500*time.Millisecond, 3*time.Minute) // it goes on by itself
		c.move(south, 0)

		c.games.delay = 4 * time.Second
		c.want(c.do(south, wire.DoOffer, play.Stop), nil)
		c.wantClocks(north, 3500*time.Millisecond, 3*time.Minute)
	})
}
