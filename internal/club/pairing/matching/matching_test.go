package matching

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// every lists the perfect matchings of a graph, each as its vertices' mates.
func every(joined [][]int) (all [][]int) {
	mate := slices.Repeat([]int{none}, len(joined))
	var extend func()
	extend = func() {
		a := slices.Index(mate, none)
		if a < 0 {
			all = append(all, slices.Clone(mate))
			return
		}
		for b := a + 1; b < len(mate); b++ {
			if mate[b] == none && joined[a][b] > 0 {
				mate[a], mate[b] = b, a
				extend()
				mate[a], mate[b] = none, none
			}
		}
	}
	extend()
	return all
}

func randomSquare(random *rand.Rand, n, limit int) [][]int {
	square := make([][]int, n)
	for a := range square {
		for range n {
			square[a] = append(square[a], random.IntN(limit))
		}
	}
	return square
}

func cheapest(all [][]int, cost func(mate []int) int) (kept [][]int, least int) {
	for i, mate := range all {
		if sum := cost(mate); i == 0 || sum < least {
			kept, least = [][]int{mate}, sum
		} else if sum == least {
			kept = append(kept, mate)
		}
	}
	return kept, least
}

func TestNarrowsAsBruteForceDoes(t *testing.T) {
	for seed := range uint64(4000) {
		random := rand.New(rand.NewPCG(seed, 0))
		n := 1 + random.IntN(12)
		joined := randomSquare(random, n, 2+random.IntN(4))
		all := every(joined)
		c, ok := New(n, func(a, b int) bool { return joined[a][b] > 0 })
		if ok != (len(all) > 0) {
			t.Fatalf("seed %d: found one is %v, but there are %d", seed, ok, len(all))
		}
		for step := 0; ok && step < 6; step++ {
			if v := random.IntN(n); random.IntN(5) == 0 {
				c.Settle(v)
				all, _ = cheapest(all, func(mate []int) int { return mate[v] })
			} else {
				costs := randomSquare(random, n, []int{2, 2, 3, 10, MaxCost}[random.IntN(5)])
				from, to := random.IntN(2)*v, n-random.IntN(2)*random.IntN(n-v)
				var want int
				all, want = cheapest(all, func(mate []int) (sum int) {
					for a := from; a < to; a++ {
						if a < mate[a] {
							sum += costs[a][mate[a]]
						}
					}
					return sum
				})
				if got := c.Minimize(from, to, func(a, b int) int { return costs[a][b] }); got != want {
					t.Fatalf("seed %d, step %d: cost %d, want %d", seed, step, got, want)
				}
			}
			if !slices.ContainsFunc(all, func(mate []int) bool { return slices.Equal(mate, c.mate) }) {
				t.Fatalf("seed %d, step %d: %v is not among the best", seed, step, c.mate)
			}
		}
	}
}

// Graphs too big for brute force have deeper blossoms. Criteria in turn must equal the same ones folded into one cost.
func TestCriteriaInTurnEqualOneFoldedCost(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		n := 20 + 2*random.IntN(20)
		x, y, second := random.Perm(n), random.Perm(n), randomSquare(random, n, 8)
		// Distances in a plane make odd clusters.
		first := func(a, b int) int { return (max(x[a]-x[b], x[b]-x[a]) + max(y[a]-y[b], y[b]-y[a])) / 4 }
		inTurn, _ := New(n, func(int, int) bool { return true })
		folded, _ := New(n, func(int, int) bool { return true })
		got := 1000 * inTurn.Minimize(0, n, first)
		got += inTurn.Minimize(0, n, func(a, b int) int { return second[a][b] })
		if want := folded.Minimize(0, n, func(a, b int) int { return 1000*first(a, b) + second[a][b] }); got != want {
			t.Fatalf("seed %d: %d in turn, %d folded", seed, got, want)
		}
	}
}
