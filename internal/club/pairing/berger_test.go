package pairing

import (
	"fmt"
	"strings"
	"testing"
)

func TestBergerIsThePublishedTable(t *testing.T) {
	for players, rounds := range map[int][]string{
		4: {"{[[1 4] [2 3]] 0}", "{[[4 3] [1 2]] 0}", "{[[2 4] [3 1]] 0}"},
		5: {"{[[2 5] [3 4]] 1}", "{[[5 3] [1 2]] 4}", "{[[3 1] [4 5]] 2}", "{[[1 4] [2 3]] 5}", "{[[4 2] [5 1]] 3}"},
		6: {
			"{[[1 6] [2 5] [3 4]] 0}", "{[[6 4] [5 3] [1 2]] 0}", "{[[2 6] [3 1] [4 5]] 0}",
			"{[[6 5] [1 4] [2 3]] 0}", "{[[3 6] [4 2] [5 1]] 0}",
		},
	} {
		for i, want := range rounds {
			if got := fmt.Sprint(Berger(players, 1, i+1)); got != want {
				t.Errorf("%d players, round %d: %s, want %s", players, i+1, got, want)
			}
		}
	}
}

func TestBergerHasAllPlayAllWithFairSides(t *testing.T) {
	for players := 2; players <= 30; players++ {
		for cycles := 1; cycles <= 2; cycles++ {
			met, sides := map[[2]int]int{}, make([]string, players+1)
			for round := 1; round <= cycles*(players+players%2-1); round++ {
				r := Berger(players, cycles, round)
				seen := map[int]bool{r.Bye: true, 0: true}
				for _, pair := range r.Pairs {
					met[pair]++
					sides[pair[0]] += "S"
					sides[pair[1]] += "N"
					seen[pair[0]], seen[pair[1]] = true, true
				}
				if len(seen) != players+1 || len(r.Pairs) != players/2 {
					t.Fatalf("%d players, round %d: %v", players, round, r)
				}
			}
			for p := 1; p <= players; p++ {
				for q := 1; q < p; q++ {
					if a, b := met[[2]int{p, q}], met[[2]int{q, p}]; a+b != cycles || max(a, b) > 1 {
						t.Errorf("%d players, %d cycles: %d and %d meet %d and %d times", players, cycles, p, q, a, b)
					}
				}
				had := sides[p]
				if strings.Contains(had, "SSS") || strings.Contains(had, "NNN") || distance(2*strings.Count(had, "S"), len(had)) > 1 {
					t.Errorf("%d players, %d cycles: %d has %s", players, cycles, p, had)
				}
			}
		}
	}
}
