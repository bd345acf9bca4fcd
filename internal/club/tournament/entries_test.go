package tournament

import (
	"testing"

	"example.com/oware/internal/testkit"
)

func TestWhoMayComeBackBeforeTheirFirstGame(t *testing.T) {
	for _, selfEntry := range []bool{false, true} {
		d := newDesk(t, Settings{Format: Arena, Minutes: 60, SelfEntry: selfEntry}, 2)
		d.must(Order{Deed: Withdraw, Members: []string{"p0"}})
		testkit.Must(t, d.Apply(d.Stamp(Change{Deed: Withdraw, Members: []string{"p1"}}, "p1", d.now)))
		if d.MayEnter("p0") || !d.MayEnter("p1") || d.MayEnter("new") != selfEntry {
			t.Errorf("withdrawn by a host %t, paused %t, new %t", d.MayEnter("p0"), d.MayEnter("p1"), d.MayEnter("new"))
		}
		if d.must(Order{Deed: Enter, Members: []string{"p0"}}); !d.MayEnter("p0") {
			t.Error("the host could not bring them back")
		}
	}
}

func TestWhoeverCameBackUnderASecondNamePlaysOnOnceMerged(t *testing.T) {
	for _, merge := range [][]string{{"p0", "twin"}, {"twin", "p0"}} {
		d := newDesk(t, woodenSwiss, 4)
		d.pairNext()
		d.southWins()
		d.must(Order{Deed: Withdraw, Members: []string{"p0"}})
		d.must(Order{Deed: Enter, Members: []string{"twin"}})
		testkit.Must(t, d.apply([]Change{{Deed: Merge, Members: merge}}, nil))
		if d.pairNext(); len(d.Entrants) != 4 || len(d.Entrant(merge[1]).Games) != 2 {
			t.Errorf("merging %v: got %+v", merge, d.Entrant(merge[1]))
		}
	}
}

func TestARequestedByeGoesWithItsRound(t *testing.T) {
	d := newDesk(t, woodenSwiss, 3)
	d.must(Order{Deed: Excuse, Members: []string{"p0"}, Round: 1, Halves: new(2)})
	d.must(Order{Deed: Settle, Settings: &Settings{Name: "Open", Format: RoundRobin, Wood: true}})
	if d.pairNext(); d.Byes[0] != "p0" || d.points("p0") != 0 {
		t.Errorf("%s rests, and p0 has %v", d.Byes[0], d.points("p0"))
	}
}
