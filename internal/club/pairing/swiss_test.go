package pairing

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
)

func field(players, rounds, games int) crosstable.Table {
	return crosstable.Table{Players: make([]crosstable.Player, players), Rounds: rounds, Games: games}
}

func enter(t crosstable.Table, number int, e crosstable.Entry) {
	t.Players[number-1].Entries = append(t.Players[number-1].Entries, e)
}

// excuse keeps some players out of the next round, for no points, half or all.
func excuse(t crosstable.Table, random *rand.Rand) {
	for i := range t.Players {
		if random.IntN(12) == 0 {
			enter(t, i+1, crosstable.Entry{Kind: crosstable.Absent, Halves: random.IntN(3) * t.Games})
		}
	}
}

// play enters results by chance, with some forfeits.
func play(t crosstable.Table, r Round, random *rand.Rand) {
	win := 2 * t.Games
	for _, pair := range r.Pairs {
		kind, halves := crosstable.Played, random.IntN(win+1)
		if random.IntN(12) == 0 {
			kind, halves = crosstable.Forfeit, random.IntN(2)*win
		}
		enter(t, pair[0], crosstable.Entry{Kind: kind, Opponent: pair[1], Side: oware.South, Halves: halves})
		enter(t, pair[1], crosstable.Entry{Kind: kind, Opponent: pair[0], Side: oware.North, Halves: win - halves})
	}
	if r.Bye != 0 {
		enter(t, r.Bye, crosstable.Entry{Kind: crosstable.Bye, Halves: win})
	}
}

func present(t crosstable.Table) (numbers []int) {
	paired := t.Paired()
	for i, p := range t.Players {
		if len(p.Entries) <= paired {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func mayRest(t crosstable.Table, number int) bool {
	return !slices.ContainsFunc(t.Players[number-1].Entries, func(e crosstable.Entry) bool { return e.Kind == crosstable.Bye })
}

// mayPlay states the rules afresh, sharing nothing with the code that it checks.
func mayPlay(t crosstable.Table, south, north int) bool {
	for side, pair := range map[string][2]int{"S": {south, north}, "N": {north, south}} {
		had := ""
		for _, e := range t.Players[pair[0]-1].Entries {
			if e.Kind == crosstable.Played {
				if e.Opponent == pair[1] {
					return false
				}
				had += map[oware.Side]string{oware.South: "S", oware.North: "N"}[e.Side]
			}
		}
		had += side
		tooMany := strings.HasSuffix(had, side+side+side) || 2*strings.Count(had, side)-len(had) >= 3
		if tooMany && t.Games == 1 && t.Paired()+1 != t.Rounds {
			return false
		}
	}
	return true
}

func pairable(t crosstable.Table, numbers []int) bool {
	if len(numbers) == 0 {
		return true
	}
	p, rest := numbers[0], numbers[1:]
	for i, q := range rest {
		if (mayPlay(t, p, q) || mayPlay(t, q, p)) && pairable(t, slices.Concat(rest[:i], rest[i+1:])) {
			return true
		}
	}
	return len(numbers)%2 == 1 && mayRest(t, p) && pairable(t, rest)
}

func checkLawful(t *testing.T, table crosstable.Table, r Round) {
	t.Helper()
	var seen []int
	if r.Bye != 0 {
		if seen = append(seen, r.Bye); !mayRest(table, r.Bye) {
			t.Fatalf("a second bye for %d in %+v", r.Bye, table)
		}
	}
	for _, pair := range r.Pairs {
		if seen = append(seen, pair[:]...); !mayPlay(table, pair[0], pair[1]) {
			t.Fatalf("%v may not play in %+v", pair, table)
		}
	}
	if slices.Sort(seen); !slices.Equal(seen, present(table)) {
		t.Fatalf("paired %v of %v", seen, present(table))
	}
}

func TestSwissFindsALawfulPairingWheneverThereIsOne(t *testing.T) {
	paired, impossible := 0, 0
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		players := 2 + random.IntN(10)
		table := field(players, max(1, players-random.IntN(3)), 1+random.IntN(4)/3)
		for range table.Rounds {
			excuse(table, random)
			r, err := Swiss(table)
			if errors.Is(err, ErrImpossible) {
				if numbers := present(table); len(numbers) > 0 && pairable(table, numbers) {
					t.Fatalf("seed %d: round %d can be paired", seed, table.Paired()+1)
				}
				impossible++
				break
			}
			checkLawful(t, table, r)
			if again, _ := Swiss(table); !reflect.DeepEqual(r, again) {
				t.Fatalf("seed %d: %v, then %v", seed, r, again)
			}
			play(table, r, random)
			paired++
		}
	}
	if paired < 1000 || impossible < 100 {
		t.Errorf("too few cases: %d paired and %d impossible", paired, impossible)
	}
}

func TestSwissKeepsTheRulesInLargeFields(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 1))
		table := field(30+random.IntN(60), 11, 1)
		for range table.Rounds {
			excuse(table, random)
			r, err := Swiss(table)
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			checkLawful(t, table, r)
			play(table, r, random)
		}
	}
}

func TestSwissRefusesTooMany(t *testing.T) {
	if _, err := Swiss(field(MaxPlayers+1, 9, 1)); err == nil || errors.Is(err, ErrImpossible) {
		t.Errorf("got %v, want the limit", err)
	}
}

func BenchmarkSwiss(b *testing.B) {
	for _, players := range []int{199, 200, MaxPlayers - 1} {
		for _, round := range []int{1, 2, 5, 9, 15} {
			b.Run(fmt.Sprintf("players=%d/round=%d", players, round), func(b *testing.B) {
				random, table := rand.New(rand.NewPCG(1, 2)), field(players, 15, 1)
				for range round - 1 {
					excuse(table, random)
					r, _ := Swiss(table)
					play(table, r, random)
				}
				for b.Loop() {
					if _, err := Swiss(table); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
