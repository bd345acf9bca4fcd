package director_test

import (
	"maps"
	"testing"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/club/tournament"
)

var onWood = tournament.Settings{Format: tournament.RoundRobin, Wood: true}

// playRounds gives South 27 seeds in every game but the very first.
func (c *club) playRounds(rounds, first int) {
	for range rounds {
		c.pairNext()
		for _, g := range c.view().Games {
			if g.Result == nil && g.ID == 1 {
				c.must(c.report(g.ID, first))
			} else if g.Result == nil {
				c.must(c.report(g.ID, 27))
			}
		}
	}
}

func TestACorrectedResultGivesTheRatingsThatTheRightOneWouldHave(t *testing.T) {
	var right map[string]string
	inClub(t, 6, func(c *club) {
		c.create(onWood)
		c.playRounds(3, 21)
		right = c.ratings()
	})
	inClub(t, 6, func(c *club) {
		c.create(onWood)
		if c.playRounds(3, 27); maps.Equal(c.ratings(), right) {
			t.Fatal("the result makes no difference")
		}
		if c.must(c.report(1, 21)); !maps.Equal(c.ratings(), right) || len(right) != 6 {
			t.Errorf("got %v, want %v", c.ratings(), right)
		}
	})
}

func TestRatingsSeedTheNextTournamentAndGoWithADeletedOne(t *testing.T) {
	inClub(t, 2, func(c *club) {
		c.create(onWood)
		c.playRounds(1, 21)
		before := c.ratings()
		c.create(onWood)
		if top := c.view().Standings[0]; top.Name != "Player 1" || top.Rating <= 1500 {
			t.Errorf("the first seed is %+v", top)
		}
		c.playRounds(1, 21)
		if c.must(c.director.Delete(c.Context(), c.key())); !maps.Equal(c.ratings(), before) {
			t.Errorf("got %v, want %v", c.ratings(), before)
		}
	})
}

func TestAResultThatIsNotStoredChangesNothing(t *testing.T) {
	inClub(t, 2, func(c *club) {
		c.create(onWood)
		c.pairNext()
		c.store.broken.Store(true)
		c.want(c.report(1, 27), saved.ErrNotSaved)
		if view := c.view(); view.Games[0].Result != nil || view.Standings[0].Points != 0 || len(c.ratings()) != 0 {
			t.Errorf("got %+v", view)
		}
	})
}
