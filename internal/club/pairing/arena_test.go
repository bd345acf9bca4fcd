package pairing

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"
)

func TestArena(t *testing.T) {
	const long = time.Minute
	for name, c := range map[string]struct {
		waiting []Waiter
		want    [][2]int
	}{
		"one alone": {[]Waiter{{Number: 1}}, nil},
		"near in score": {
			[]Waiter{{Number: 1, Score: 9}, {Number: 2}, {Number: 3, Score: 8}, {Number: 4, Score: 1}}, [][2]int{{3, 1}, {2, 4}},
		},
		"near in rating": {
			[]Waiter{{Number: 1, Rating: 900}, {Number: 2, Rating: 1800}, {Number: 3, Rating: 1000}, {Number: 4, Rating: 1700}},
			[][2]int{{4, 2}, {1, 3}},
		},
		"no rematch at once":      {[]Waiter{{Number: 1, Met: []int{2}, Waited: long}, {Number: 2, Met: []int{1}}}, nil},
		"two alone play again":    {[]Waiter{{Number: 1, Met: []int{2}, Waited: long}, {Number: 2, Met: []int{1}, Waited: long}}, [][2]int{{2, 1}}},
		"South to who is owed it": {[]Waiter{{Number: 1, Balance: -1}, {Number: 2}}, [][2]int{{1, 2}}},
		"a new face before an old": {
			[]Waiter{{Number: 1, Met: []int{2, 9}, Waited: long}, {Number: 2, Met: []int{1, 9}}, {Number: 3, Met: []int{8, 9}}},
			[][2]int{{3, 1}},
		},
		"who has played most sits out": {
			[]Waiter{{Number: 1, Waited: long}, {Number: 2, Met: []int{9}, Waited: long}, {Number: 3, Score: 5, Waited: long}}, [][2]int{{1, 3}},
		},
		"unless they have waited longest": {
			[]Waiter{{Number: 1, Met: []int{9}}, {Number: 2, Met: []int{8, 9}, Waited: time.Second}, {Number: 3}}, [][2]int{{3, 2}},
		},
		"or the others have just met": {
			[]Waiter{{Number: 1, Met: []int{2}, Waited: time.Second}, {Number: 2, Met: []int{1}}, {Number: 3, Met: []int{8, 9}}}, [][2]int{{3, 1}},
		},
	} {
		if got := Arena(c.waiting); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func crowd(random *rand.Rand, size int) (waiting []Waiter) {
	for i := range size {
		p := Waiter{
			Number: i + 1, Score: random.IntN(30), Rating: 800 + random.IntN(1200),
			Balance: random.IntN(5) - 2, Waited: time.Duration(random.Int64N(int64(rematchAfter))),
		}
		for range random.IntN(15) {
			p.Met = append(p.Met, 1+random.IntN(size))
		}
		waiting = append(waiting, p)
	}
	return waiting
}

func TestArenaPairsACrowdFairly(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		waiting := crowd(random, 10+random.IntN(120))
		pairs, playing := Arena(waiting), map[int]bool{}
		for _, pair := range pairs {
			playing[pair[0]], playing[pair[1]] = true, true
			if justMet(waiting[pair[0]-1], waiting[pair[1]-1]) {
				t.Fatalf("seed %d: %v have just met", seed, pair)
			}
		}
		if len(pairs) != len(waiting)/2 || len(playing) != 2*len(pairs) {
			t.Fatalf("seed %d: %d pairs of %d players, from %d", seed, len(pairs), len(playing), len(waiting))
		}
		slices.SortFunc(waiting, func(p, q Waiter) int { return int((q.Waited - p.Waited).Microseconds()) })
		if !playing[waiting[0].Number] {
			t.Fatalf("seed %d: the longest waiter is left out", seed)
		}
		if again := Arena(waiting); !reflect.DeepEqual(pairs, again) {
			t.Fatalf("seed %d: the order of the list matters", seed)
		}
	}
}

func BenchmarkArena(b *testing.B) {
	waiting := crowd(rand.New(rand.NewPCG(1, 2)), 1000)
	for b.Loop() {
		Arena(waiting)
	}
}
