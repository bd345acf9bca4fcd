package director_test

import (
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/tournament"
)

var onScreens = tournament.Settings{Format: tournament.Swiss, Rounds: 2, Clock: &wire.TimeControl{Initial: 900, Increment: 5}, NoShow: 60, Break: 30}

func TestASwissOnScreensRunsByItself(t *testing.T) {
	inClub(t, 6, func(c *club) {
		c.create(onScreens)
		c.pairNext()
		games := c.view().Games
		if summons := c.director.Await(c.Context(), c.playerOf(games[0].Players[1].ID), ""); summons.Room != games[0].Room || summons.Event != "Open" {
			t.Errorf("got %+v", summons)
		}
		c.northResigns(games[0])
		c.sow(games[1], 0)
		c.want(c.command(games[1], 0, wire.Command{Type: wire.DoOffer, Kind: play.TakeBack}), play.ErrNotNow)
		c.want(c.command(games[1], 0, wire.Command{Type: wire.DoCallOff}), play.ErrNotNow)
		c.wait(61 * time.Second)
		for i, want := range []tournament.Score{{Winner: oware.SouthWins}, {Winner: oware.SouthWins, Forfeit: true}, {Forfeit: true}} {
			if got := c.view().Games[i].Result; got == nil || *got != want {
				t.Errorf("game %d: got %+v, want %+v", i, got, want)
			}
		}
		if len(c.ratings()) != 2 {
			t.Errorf("forfeits were rated: %v", c.ratings())
		}
		c.restart()
		c.wait(31 * time.Second)
		view := c.view()
		if view.Round != 2 || len(view.Games) != 4 || view.Games[3].Room == "" {
			t.Fatalf("the three who came were not paired again: %+v", view)
		}
		if c.northResigns(view.Games[3]); c.view().Stage != tournament.Finished {
			t.Error("it did not finish")
		}
	})
}

func TestASecondGameFollowsWithTheSidesSwapped(t *testing.T) {
	inClub(t, 2, func(c *club) {
		c.create(tournament.Settings{Format: tournament.RoundRobin, Legs: 2})
		c.pairNext()
		if c.northResigns(c.view().Games[0]); c.view().Games[1].Room != "" {
			t.Error("nobody saw the first one's end")
		}
		c.wait(6 * time.Second)
		if games := c.view().Games; games[1].Room == "" || games[1].Players[0] != games[0].Players[1] {
			t.Errorf("got %+v", games)
		}
	})
}

func TestAResultThatCouldNotBeStoredIsFoundAgain(t *testing.T) {
	for _, restarts := range []bool{false, true} {
		inClub(t, 2, func(c *club) {
			c.create(onScreens)
			c.pairNext()
			g := c.view().Games[0]
			c.store.broken.Store(true)
			if c.northResigns(g); restarts {
				c.restart()
			}
			if c.wait(5 * time.Second); len(c.ratings()) != 0 {
				t.Error("it was rated without its result")
			}
			c.store.broken.Store(false)
			if c.wait(2 * time.Second); len(c.ratings()) != 2 || c.view().Games[0].Result == nil {
				t.Error("the result is lost")
			}
		})
	}
}

func TestAHostsRulingStopsARoom(t *testing.T) {
	inClub(t, 4, func(c *club) {
		c.create(onScreens)
		c.pairNext()
		games := c.view().Games
		c.sow(games[0], 0)
		c.sow(games[0], 1)
		c.must(c.report(games[0].ID, 20))
		c.wait(time.Second)
		if stored, err := c.hall.Find(c.Context(), games[0].Room); err != nil || !stored.Over() || c.view().Games[0].Result.Winner != oware.NorthWins {
			t.Errorf("the room goes on, or overruled the host: %v", err)
		}
		c.must(c.order(tournament.Order{Deed: tournament.Unpair, Round: 1, Insist: true}))
		_, err := c.hall.Find(c.Context(), games[1].Room)
		c.want(err, saved.ErrNotFound)
		if summons := c.director.Await(c.Context(), c.playerOf(c.members[1]), "gone"); summons.Room != "" || len(c.ratings()) != 0 {
			t.Errorf("something of the round is left: %+v, %v", summons, c.ratings())
		}
	})
}

func TestOnlyTheClubWatchesUntilItIsOpen(t *testing.T) {
	inClub(t, 2, func(c *club) {
		c.create(onScreens)
		c.pairNext()
		watch := func(holder string) error {
			v, err := c.hall.Enter(c.Context(), c.view().Games[0].Room, holder)
			if err == nil {
				v.Leave()
			}
			return err
		}
		c.want(watch(c.host.Player), nil)
		c.want(watch("stranger"), wire.ErrNotFound)
		c.must(c.store.ChangeClub(c.host.Club, openClub))
		c.want(watch("stranger"), nil)
	})
}

func TestAnArenaPairsThoseWhoAreHere(t *testing.T) {
	inClub(t, 5, func(c *club) {
		c.create(tournament.Settings{Format: tournament.Arena, Minutes: 2})
		c.arrive(c.members[:4]...)
		c.must(c.order(tournament.Order{Deed: tournament.Start}))
		for c.wait(time.Second); c.view().Stage != tournament.Finished; c.wait(5 * time.Second) {
			for _, g := range c.view().Games {
				if g.Result == nil {
					c.northResigns(g)
				}
			}
		}
		for _, row := range c.view().Standings {
			if absent := row.ID == c.members[4]; absent != (row.Games == 0) || !absent && row.Games < 5 {
				t.Errorf("%s played %d", row.Name, row.Games)
			}
		}
	})
}

func TestATapPairsTheClassOnce(t *testing.T) {
	inClub(t, 6, func(c *club) {
		tap := func() (err error) {
			c.id, err = c.director.PairClass(c.Context(), c.host, tournament.Settings{Name: "Class"})
			return err
		}
		if c.arrive(c.host.ID, c.members[0]); tap() == nil || c.id != "" {
			t.Fatal("one pupil was paired")
		}
		c.arrive(c.members[1:5]...)
		c.must(tap())
		first, games := c.id, c.view().Games
		if tap() == nil || c.id != first || len(c.view().Games) != 2 {
			t.Fatalf("a double tap gave %+v", c.view())
		}
		c.northResigns(games[0])
		c.must(tap())
		if c.wait(6 * time.Second); c.view().Pending != 2 || c.view().Standings[4].Games+c.view().Standings[3].Games > 1 {
			t.Errorf("got %+v", c.view())
		}
		if c.wait(4 * time.Hour); c.view().Stage != tournament.Finished {
			t.Error("the class is still on")
		}
	})
}

func TestANoShowHasTheStatedTimeAndIsNotRated(t *testing.T) {
	inClub(t, 2, func(c *club) {
		c.create(tournament.Settings{Format: tournament.RoundRobin, NoShow: 600})
		c.pairNext()
		g := c.view().Games[0]
		c.sow(g, 0)
		c.wait(play.ClaimAfter + time.Second)
		c.want(c.command(g, 0, wire.Command{Type: wire.DoClaim}), play.ErrNotNow)
		if c.wait(10 * time.Minute); !c.view().Games[0].Result.Forfeit || len(c.ratings()) != 0 {
			t.Errorf("got %+v, and %v", c.view().Games[0].Result, c.ratings())
		}
	})
}

func TestGamesLeftAtTheBellDoNotHoldUpTheNextClass(t *testing.T) {
	for _, ended := range []bool{false, true} {
		inClub(t, 2, func(c *club) {
			tap := func() (err error) {
				c.id, err = c.director.PairClass(c.Context(), c.host, tournament.Settings{Name: "Class"})
				return err
			}
			c.arrive(c.members...)
			c.must(tap())
			first, g := c.id, c.view().Games[0]
			c.sow(g, 0)
			if c.sow(g, 1); ended {
				c.must(c.order(tournament.Order{Deed: tournament.Close}))
			}
			c.wait(3*time.Hour + time.Minute)
			if stored, err := c.hall.Find(c.Context(), g.Room); err != nil || stored.Len() != 2 || c.view().Stage != tournament.Finished {
				t.Errorf("the class is %s, or the pupils lost their game: %v", c.view().Stage, err)
			}
			if c.must(tap()); c.id == first || c.view().Games[0].Room == "" {
				t.Errorf("got %+v", c.view())
			}
		})
	}
}

func TestARoomThatCouldNotBeReadIsStartedLater(t *testing.T) {
	inClub(t, 2, func(c *club) {
		c.create(onScreens)
		c.store.blind.Store(true)
		c.pairNext()
		c.store.blind.Store(false)
		if summons := c.director.Await(c.Context(), c.playerOf(c.members[0]), ""); summons.Room == "" {
			t.Error("nobody is called to it")
		}
	})
}

func TestATournamentThatWaitsForItsHostLeavesTheMemory(t *testing.T) {
	inClub(t, 4, func(c *club) {
		c.create(onWood)
		c.pairNext()
		c.wait(6 * time.Minute)
		if before := c.store.loads.Load(); c.view().Pending != 2 || c.store.loads.Load() != before+1 {
			t.Error("it was kept")
		}
	})
}
