package crosstable

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// table reads a row for each player. A round is its kind, the opponent and the half points:
// p3:2 is a win over player 3, f a forfeit, ? pending, b the bye and a an absence.
func table(games int, rows ...string) Table {
	t := Table{Games: games}
	for _, row := range rows {
		var p Player
		for _, word := range strings.Fields(row) {
			e := Entry{Kind: Kind(strings.IndexByte("abpf?", word[0]))}
			if _, err := fmt.Sscanf(word[1:], "%d:%d", &e.Opponent, &e.Halves); err != nil {
				panic(word)
			}
			if e.Kind == Played {
				e.Wins, e.Seeds = e.Halves/2, 20+4*e.Halves
			}
			p.Entries = append(p.Entries, e)
		}
		t.Players = append(t.Players, p)
	}
	return t
}

func TestTablesWorkedOutBeforehand(t *testing.T) {
	sums, direct := []TieBreak{Buchholz, SonnebornBerger, Wins}, []TieBreak{DirectEncounter}
	for _, c := range []struct {
		name       string
		table      Table
		order      []TieBreak
		roundRobin bool
		want       string // number, rank, points and tie-breaks
	}{
		{"nobody", table(1), sums, false, ""},
		{"before the first round", table(1, "", "a0:1"), TieBreaks, false, "{1 1 0 [0 0 0 0 0]} {2 1 0 [0 0 0 0 0]}"},
		// Player 4 left, and counts as 1 for others. Player 1's forfeit is worth 3's 1½, and each bye at most 1½.
		{"a bye, a forfeit and a withdrawal", table(1,
			"p4:2 p2:2 f3:2", "p5:2 p1:0 a0:1", "b0:2 p5:1 f1:0", "p1:0 a0:0 a0:0", "p2:0 p3:1 b0:2"), sums, false,
			"{1 1 3 [4 4 2]} {2 2 1.5 [6 2.25 1]} {3 3 1.5 [4.5 2.25 0]} {5 3 1.5 [4.5 2.25 0]} {4 5 0 [3 0 0]}"},
		{"a dummy has at most half the rounds", table(1, "b0:2 p2:2 p3:2", "p3:2 p1:0 b0:2", "p2:0 b0:2 p1:0"), sums, false,
			"{1 1 3 [4.5 4.5 2]} {2 2 2 [5.5 2.5 1]} {3 3 1 [6 1 0]}"},
		// Player 2's absence is a draw for others, as only a lost forfeit follows. Player 3 came back, so theirs is not.
		{"absences that are and are not the end", table(1, "p2:2 a0:2 p3:2", "p1:0 a0:0 f4:0", "a0:0 p4:2 p1:0", "a0:0 p3:0 f2:2"), sums[:1], false,
			"{1 1 3 [3]} {3 2 1 [5]} {4 3 1 [2.5]} {2 4 0 [3]}"},
		{"a round under way", table(1, "p2:2 ?3:2 a0:2", "p1:0 p4:2", "p4:1 ?1:0", "p3:1 p2:0 a0:1"), sums, false,
			"{2 1 1 [1.5 0.5 1]} {1 2 1 [1 1 1]} {4 3 0.5 [1.5 0.25 0]} {3 4 0.5 [0.5 0.25 0]}"},
		{"two games a pairing", table(2, "p2:3 b0:4", "p1:1 p3:4", "b0:4 p2:0"), sums, false,
			"{1 1 3.5 [4.5 7.75 1]} {2 2 2.5 [5.5 5.75 2]} {3 3 2 [4.5 4 0]}"},
		{"a round robin's forfeit is a game, and its rest is nothing", table(1, "a0:0 f2:0 p3:2", "p3:0 f1:2 a0:0", "p2:2 a0:0 p1:0"), TieBreaks, true,
			"{3 1 1 [0 2 1 1 48]} {1 2 1 [0 2 1 1 28]} {2 3 1 [0 2 1 1 20]}"},
		{"a forfeit is no encounter in a Swiss", table(1, "f2:0 b0:2", "f1:2 a0:0"), direct, false, "{1 1 1 [0]} {2 1 1 [0]}"},
		{"but is in a round robin", table(1, "f2:0 b0:2", "f1:2 a0:0"), direct, true, "{2 1 1 [1]} {1 2 1 [2]}"},
		// Among themselves 1 and 2 have 2 points, and 3 and 4 have 1. Then 2 beat 1, and 4 beat 3.
		{"encounter is applied again to each part", table(1, "p2:0 p3:2 p4:2 a0:0", "p1:2 p4:2 p3:0 a0:0", "p4:0 p1:0 p2:2 b0:2", "p3:2 p2:0 p1:0 b0:2"), direct, false,
			"{2 1 2 [1]} {1 2 2 [2]} {4 3 2 [3]} {3 4 2 [4]}"},
		{"one who beat both others is out of reach", table(1, "p3:0 b0:2 b0:2", "b0:2 p3:0 b0:2", "p1:2 p2:2 a0:0"), direct, false,
			"{3 1 2 [1]} {1 2 2 [2]} {2 2 2 [2]}"},
		{"one who could be caught is not", table(1, "p2:0 b0:2", "p1:2 a0:0", "b0:2 a0:0"), direct, false, "{1 1 1 [0]} {2 1 1 [0]} {3 1 1 [0]}"},
		// By sums player 1 would have 2, and the others 1. By means each has 1.
		{"two meetings count their mean", table(1, "p2:2 p2:2 p3:0 a0:0", "p1:0 p1:0 b0:2 p3:2", "b0:2 a0:0 p1:2 p2:0"), direct, true,
			"{1 1 2 [0]} {2 1 2 [0]} {3 1 2 [0]}"},
	} {
		if got := fmt.Sprint(c.table.Standings(c.order, c.roundRobin)); got != "["+c.want+"]" {
			t.Errorf("%s:\n got %s\nwant [%s]", c.name, got, c.want)
		}
	}
}

func randomTable(players, rounds int, rng *rand.Rand) Table {
	t := Table{Games: 1, Players: make([]Player, players)}
	for range rounds {
		for pair := range slices.Chunk(rng.Perm(players), 2) {
			kind, halves := []Kind{Played, Played, Played, Played, Forfeit, Absent, Pending}[rng.IntN(7)], rng.IntN(3)
			for i, p := range pair {
				e := Entry{Kind: Bye, Halves: 2}
				if kind == Absent {
					e = Entry{Halves: halves}
				} else if len(pair) == 2 {
					e = Entry{Kind: kind, Opponent: pair[1-i] + 1, Halves: halves}
				}
				t.Players[p].Entries, halves = append(t.Players[p].Entries, e), 2-halves
			}
		}
	}
	return t
}

func TestAPlayersNumberChangesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 500 {
		forward := randomTable(2+rng.IntN(10), 1+rng.IntN(7), rng)
		backward, mirror := Table{Games: 1}, len(forward.Players)+1
		for _, p := range slices.Backward(forward.Players) {
			p.Entries = slices.Clone(p.Entries)
			for round, e := range p.Entries {
				p.Entries[round].Opponent = (mirror - e.Opponent) % mirror
			}
			backward.Players = append(backward.Players, p)
		}
		got := backward.Standings(TieBreaks, i%2 == 0)
		for j := range got {
			got[j].Number = mirror - got[j].Number
		}
		slices.SortFunc(got, func(a, b Standing) int { return mirror*(a.Rank-b.Rank) + a.Number - b.Number })
		if want := forward.Standings(TieBreaks, i%2 == 0); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%+v:\n got %v\nwant %v", forward, got, want)
		}
	}
}

func BenchmarkStandings(b *testing.B) {
	for _, players := range []int{100, 1000, 10000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			t := randomTable(players, 11, rand.New(rand.NewPCG(1, 1)))
			for b.Loop() {
				t.Standings(TieBreaks, false)
			}
		})
	}
}
