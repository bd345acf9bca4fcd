package swiss

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/club/pairing"
)

// An event is a made-up tournament. Its mishaps are chances for each player or game in each round.
type event struct {
	crosstable.Table
	random                *rand.Rand
	draws, mishaps        float64
	firstRound, lastRound []int // that each player is there for, from 0
}

// newEvent draws its size evenly on a scale of ratios, so that small fields, which are the hardest, are common.
func newEvent(random *rand.Rand, mostPlayers int) *event {
	players := int(math.Round(FewestPlayers * math.Pow(float64(mostPlayers)/FewestPlayers, random.Float64())))
	e := &event{random: random, draws: 0.3 * random.Float64(), mishaps: 0.08 * random.Float64()}
	e.Table = crosstable.Table{Games: 1, Rounds: min(4+random.IntN(8), players-1), FirstSide: oware.Side(random.IntN(2))}
	for i := range players {
		e.Players = append(e.Players, crosstable.Player{Name: fmt.Sprint("Player ", i+1), Rating: 2200 - 1000*i/players})
		first, last := 0, e.Rounds
		if random.Float64() < e.mishaps {
			first = 1 + random.IntN(2)
		}
		if random.Float64() < e.mishaps {
			last = random.IntN(e.Rounds)
		}
		e.firstRound, e.lastRound = append(e.firstRound, first), append(e.lastRound, last)
	}
	return e
}

// excuse enters the next round's absences: late entries, withdrawals and requested byes. It says how many are left.
func (e *event) excuse() (present int) {
	round := e.Paired()
	for i := range e.Players {
		switch {
		case round < e.firstRound[i] || round > e.lastRound[i]:
			e.enter(i+1, crosstable.Entry{})
		case e.random.Float64() < e.mishaps:
			e.enter(i+1, crosstable.Entry{Halves: []int{0, 0, 1, 1, 1, 2}[e.random.IntN(6)]})
		default:
			present++
		}
	}
	return present
}

// play enters results that follow the ratings, and some single and double forfeits.
func (e *event) play(r pairing.Round) {
	for _, pair := range r.Pairs {
		lead := float64(e.Players[pair[0]-1].Rating - e.Players[pair[1]-1].Rating)
		kind, halves := crosstable.Played, []int{2, 0}
		if e.random.Float64() > 1/(1+math.Pow(10, -lead/400)) {
			slices.Reverse(halves)
		}
		if chance := e.random.Float64(); chance < e.mishaps/5 {
			kind, halves = crosstable.Forfeit, []int{0, 0}
		} else if chance < e.mishaps {
			kind = crosstable.Forfeit
		} else if chance < e.mishaps+e.draws {
			halves = []int{1, 1}
		}
		for side, number := range pair {
			e.enter(number, crosstable.Entry{Kind: kind, Opponent: pair[1-side], Side: oware.Side(side), Halves: halves[side]})
		}
	}
	if r.Bye != 0 {
		e.enter(r.Bye, crosstable.Entry{Kind: crosstable.Bye, Halves: 2})
	}
}

func (e *event) enter(number int, entry crosstable.Entry) {
	e.Players[number-1].Entries = append(e.Players[number-1].Entries, entry)
}
