package tournament

import (
	"slices"
	"testing"
	"time"

	"example.com/oware"
)

var woodenSwiss = Settings{Format: Swiss, Rounds: 5, Wood: true}

func TestWhatHappensOnTheDay(t *testing.T) {
	d := newDesk(t, woodenSwiss, 13)
	d.pairNext()
	wrong, bye := d.Games[0], d.Byes[0]
	d.southWins()
	d.must(Order{Deed: Enter, Members: []string{"late"}})
	d.must(Order{Deed: Excuse, Members: []string{"late"}, Round: 1, Halves: new(1)})
	d.must(Order{Deed: Excuse, Members: []string{"p3"}, Round: 2, Halves: new(1)})
	d.refuses("paired", Order{Deed: Excuse, Members: []string{"p3"}, Round: 1, Halves: new(1)})
	if d.points(bye) != 1 || d.points("late") != 0.5 {
		t.Errorf("the bye has %v, and the late entry %v", d.points(bye), d.points("late"))
	}
	d.pairNext()
	if len(d.Entrant("p3").gamesOf(2)) != 0 || len(d.Entrant("late").Games) == 0 && d.Byes[1] != "late" {
		t.Error("round 2 has the wrong players")
	}
	d.southWins()
	d.must(Order{Deed: Withdraw, Members: []string{"p5"}})
	d.pairNext()
	south, north := d.points(wrong.Players[0]), d.points(wrong.Players[1])
	d.must(Order{Deed: Report, Game: wrong.ID, Result: seeds(21, 27)})
	if d.points(wrong.Players[0]) != south-1 || d.points(wrong.Players[1]) != north+1 {
		t.Error("the correction did not move a point")
	}
	d.refuses("pending", Order{Deed: Pair, Round: 4})
	for d.southWins(); d.Stage() != Finished; d.southWins() {
		d.pairNext()
	}
	if d.Round() != 5 || len(d.Entrant("p5").Games) != 2 {
		t.Errorf("%d rounds, with %d games of the one who left", d.Round(), len(d.Entrant("p5").Games))
	}
	d.refuses("last-round", Order{Deed: Pair, Round: 6})
}

func TestTwoHostsCannotOverwriteEachOther(t *testing.T) {
	d := newDesk(t, woodenSwiss, 6)
	seen := d.Revision
	d.pairNext()
	if d.must(Order{Deed: Pair, Round: 1, Revision: seen}); len(d.Games) != 3 {
		t.Fatal("a round was paired twice")
	}
	seen = d.Revision
	d.must(Order{Deed: Report, Revision: seen, Game: 1, Result: seeds(27, 21)})
	d.must(Order{Deed: Report, Revision: seen, Game: 2, Result: seeds(24, 24)})
	d.must(Order{Deed: Report, Revision: seen, Game: 1, Result: seeds(27, 21)})
	d.refuses("conflict", Order{Deed: Report, Revision: seen, Game: 1, Result: seeds(21, 27)})
	d.refuses("conflict", Order{Deed: Unpair, Revision: seen, Round: 1, Insist: true})
	d.refuses("drops", Order{Deed: Unpair, Round: 1})
	d.must(Order{Deed: Unpair, Round: 1, Insist: true})
	d.pairNext()
	d.refuses("conflict", Order{Deed: Report, Game: 3, Result: seeds(27, 21)})
}

func TestAResultMustBePossible(t *testing.T) {
	d := newDesk(t, woodenSwiss, 2)
	d.pairNext()
	for _, s := range []*Score{seeds(27, 22), seeds(0, 0), seeds(-1, 25)} {
		d.refuses("seeds", Order{Deed: Report, Game: 1, Result: s})
	}
	d.refuses("majority", Order{Deed: Report, Game: 1, Result: &Score{Winner: oware.NorthWins, Seeds: [2]int{25, 3}}})
	d.must(Order{Deed: Report, Game: 1, Result: &Score{Winner: oware.NorthWins, Seeds: [2]int{20, 3}}})
	if d.points(d.Games[0].Players[1]) != 1 {
		t.Error("a win on time was not counted")
	}
}

func TestPairingByHandKeepsTheOtherTables(t *testing.T) {
	d := newDesk(t, woodenSwiss, 6)
	d.pairNext()
	d.must(Order{Deed: Report, Game: 1, Result: seeds(27, 21)})
	kept, b, c := d.Games[0].Players, d.Games[1].Players, d.Games[2].Players
	d.refuses("twice", Order{Deed: Rearrange, Round: 1, Pairs: [][2]string{kept, b, {b[0], c[1]}}})
	d.must(Order{Deed: Rearrange, Round: 1, Pairs: [][2]string{kept, {b[0], c[1]}, {c[0], b[1]}}})
	if games := d.GamesOf(1); games[0].Result == nil || games[1].Players != [2]string{b[0], c[1]} || games[2].Table != 3 {
		t.Errorf("got %+v, %+v, %+v", games[0], games[1], games[2])
	}
	d.southWins()
	d.refuses("met", Order{Deed: Rearrange, Round: 2, Pairs: [][2]string{{kept[1], kept[0]}}})
}

func TestARoundRobinHasEveryGame(t *testing.T) {
	for players := 2; players <= 9; players++ {
		for _, s := range []Settings{{Cycles: 1, Legs: 1}, {Cycles: 2, Legs: 1}, {Cycles: 1, Legs: 2}} {
			s.Format, s.Wood = RoundRobin, true
			d, field := newDesk(t, s, players), players
			if d.pairNext(); players%2 == 1 {
				d.must(Order{Deed: Enter, Members: []string{"late"}})
				field++
			}
			d.refuses("no-seat", Order{Deed: Enter, Members: []string{"later"}})
			for d.southWins(); d.Stage() != Finished; d.southWins() {
				d.pairNext()
			}
			met := map[[2]string]bool{}
			for _, g := range d.Games {
				if s.Cycles*s.Legs == 1 && g.Players[0] > g.Players[1] {
					met[[2]string{g.Players[1], g.Players[0]}] = true
				} else {
					met[g.Players] = true
				}
			}
			if want := field * (field - 1) / 2 * s.Cycles * s.Legs; len(met) != want || len(d.Games) != want {
				t.Errorf("%d players, %+v: %d different games of %d, want %d", players, s, len(met), len(d.Games), want)
			}
		}
	}
}

func TestAnArenaDoublesAStreakAndStopsOnTime(t *testing.T) {
	d := newDesk(t, Settings{Format: Arena, Minutes: 60, Wood: true}, 2)
	d.must(Order{Deed: Start})
	var totals []float64
	for _, p0 := range []int{27, 27, 27, 24, 27, 21} {
		d.wait(9 * time.Minute)
		g := d.Entrant("p0").Next()
		result := seeds(p0, 48-p0)
		if g.SideOf("p0") == 1 {
			result = seeds(48-p0, p0)
		}
		d.must(Order{Deed: Report, Game: g.ID, Result: result})
		totals = append(totals, d.points("p0"))
	}
	if !slices.Equal(totals, []float64{2, 4, 8, 10, 12, 12}) {
		t.Errorf("got %v", totals)
	}
	d.wait(time.Minute)
	if d.wait(5 * time.Minute); !d.Closed || d.Stage() != Running {
		t.Error("at its end it does not wait for the last game")
	}
	if d.southWins(); d.Stage() != Finished {
		t.Error("it did not finish")
	}
}
