package crosstable

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func points(p Player) float64 { return float64(p.Halves(len(p.Entries))) / 2 }

// pointsForOthers states article 16.3 afresh, sharing nothing with the code that it checks.
func pointsForOthers(p Player) (sum float64) {
	requested := func(e Entry) bool { return e.Kind == Absent && e.Halves < 2 }
	available := func(e Entry) bool { return !requested(e) && (e.Kind != Forfeit || e.Halves > 0) }
	for round, e := range p.Entries {
		if requested(e) && !slices.ContainsFunc(p.Entries[round:], available) {
			e.Halves = 1
		}
		sum += float64(e.Halves) / 2
	}
	return sum
}

func TestUnplayedRoundsOfASwissCountAsFIDESays(t *testing.T) {
	rng, checked := rand.New(rand.NewPCG(2, 2)), map[Kind]int{}
	for range 3000 {
		rounds := 1 + rng.IntN(7)
		table := randomTable(2+rng.IntN(8), rounds, rng)
		isPending := func(e Entry) bool { return e.Kind == Pending }
		if table.Paired() < rounds || slices.ContainsFunc(table.Players, func(p Player) bool { return slices.ContainsFunc(p.Entries, isPending) }) {
			continue
		}
		var above []float64
		for _, s := range table.Standings([]TieBreak{Buchholz, SonnebornBerger}, false) {
			p := table.Players[s.Number-1]
			want := []float64{points(p), 0, 0}
			for _, e := range p.Entries {
				opponent := float64(rounds) / 2
				if e.Opponent != 0 {
					opponent = pointsForOthers(table.Players[e.Opponent-1])
				}
				if e.Kind != Played {
					opponent = min(opponent, points(p))
				}
				want[1] += opponent
				want[2] += opponent * float64(e.Halves) / 2
				checked[e.Kind]++
			}
			if got := append([]float64{s.Points}, s.TieBreaks...); !slices.Equal(got, want) || above != nil && slices.Compare(above, want) < 0 {
				t.Fatalf("%+v: player %d has %v, want %v and no more than %v", table, s.Number, got, want, above)
			}
			above = want
		}
	}
	if min(checked[Absent], checked[Bye], checked[Forfeit], checked[Played]) < 100 {
		t.Errorf("too few cases: %v", checked)
	}
}
