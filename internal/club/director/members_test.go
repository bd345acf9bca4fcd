package director_test

import (
	"strings"
	"testing"
	"time"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/club/tournament"
)

var openClub = membership.Settings{Open: new(true)}

func (c *club) changed(err error) {
	c.Helper()
	c.must(err)
	c.director.MembersChanged(c.host.Club)
}

func TestARemovedMemberIsWithdrawnAndAnErasedOneHasNoName(t *testing.T) {
	inClub(t, 4, func(c *club) {
		c.create(onWood)
		c.playRounds(1, 27)
		c.changed(c.store.SetRole(c.host, c.members[0], membership.Former))
		_, err := c.store.Erase(c.playerOf(c.members[1]))
		c.changed(err)
		c.want(c.order(tournament.Order{Deed: tournament.Enter, Members: c.members[:1]}), wire.ErrNoMember)
		for _, row := range c.view().Standings {
			if row.Withdrawn != (row.ID == c.members[0] || row.ID == c.members[1]) || row.Games != 1 || row.ID == c.members[1] && row.Name != "Former member" {
				t.Errorf("got %+v", row)
			}
		}
	})
}

func TestAMergedMemberKeepsTheirSeatResultsAndRating(t *testing.T) {
	inClub(t, 3, func(c *club) {
		twin := c.members[2]
		c.members = c.members[:2]
		c.create(tournament.Settings{Format: tournament.RoundRobin, Cycles: 2})
		c.pairNext()
		c.northResigns(c.view().Games[0])
		rated := c.ratings()["Player 0"]
		c.pairNext()
		c.wait(6 * time.Second)
		c.changed(c.store.MergeMembers(c.host, c.members[0], twin))
		if c.ratings()["Player 2"] != rated {
			t.Errorf("got %v, want %s", c.ratings(), rated)
		}
		c.northResigns(c.view().Games[1])
		games, err := c.store.List(c.Context(), c.playerOf(twin), 0, 9)
		if err != nil || len(games) != 2 || !strings.HasSuffix(c.ratings()["Player 2"], "after 2") {
			t.Errorf("%d games, and %v: %v", len(games), c.ratings(), err)
		}
		c.changed(c.store.MergeMembers(c.host, c.members[1], twin))
		if c.must(c.report(1, 20)); len(c.ratings()) != 0 {
			t.Errorf("games against oneself are rated: %v", c.ratings())
		}
	})
}

func TestADeletedClubTakesItsTournaments(t *testing.T) {
	inClub(t, 2, func(c *club) {
		c.create(onWood)
		c.playRounds(1, 27)
		c.changed(c.store.DeleteClub(c.host.Club))
		c.want(c.director.Obey(c.Context(), c.host, c.id, tournament.Order{Deed: tournament.Close}), saved.ErrNotFound)
		_, err := c.store.Rating(c.Context(), c.members[0])
		c.want(err, saved.ErrNotFound)
	})
}

func TestATournamentIsOnlyItsOwnClubs(t *testing.T) {
	inClub(t, 2, func(c *club) {
		c.create(onWood)
		other := c.host
		other.Club, _ = c.store.CreateClub("Other", c.host.Player)
		c.want(c.director.Obey(c.Context(), other, c.id, tournament.Order{Deed: tournament.Close}), saved.ErrNotFound)
		key := c.key()
		key.Club = other.Club
		c.want(c.director.Delete(c.Context(), key), saved.ErrNotFound)
		_, err := c.director.Create(c.Context(), other, c.view().Settings, c.members)
		c.want(err, wire.ErrNoMember)
		if made, _ := c.store.Tournaments(c.Context(), other.Club, 0, 9); len(made) != 0 {
			t.Error("half a tournament was stored")
		}
	})
}
