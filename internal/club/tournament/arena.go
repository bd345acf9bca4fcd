package tournament

import (
	"cmp"
	"slices"
	"time"

	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/club/pairing"
)

// streak is the wins in a row after which an arena's games count double.
const streak = 2

// A tally is what an entrant of an arena or a class has scored.
type tally struct {
	halves, wins, seeds, streak int
}

// tally counts a forfeit as a plain win, which neither adds to a streak nor ends it.
func (t *Tournament) tally(e *Entrant) (sum tally) {
	for _, g := range e.Games {
		if g.Result == nil {
			continue
		}
		side := g.SideOf(e.Member)
		halves := g.Result.Halves(side)
		if sum.halves, sum.seeds = sum.halves+halves, sum.seeds+g.Result.seeds(side); g.Result.Forfeit && halves > 0 {
			continue
		}
		if t.Format == Arena && sum.streak >= streak {
			sum.halves += halves
		}
		if sum.streak++; halves == 2 {
			sum.wins++
		} else {
			sum.streak = 0
		}
	}
	return sum
}

// OnStreak reports that an entrant's next game in an arena counts double.
func (t *Tournament) OnStreak(e *Entrant) bool {
	return t.Format == Arena && t.tally(e).streak >= streak
}

// tallies ranks an arena, in which a win is two points, or a class.
func (t *Tournament) tallies() []crosstable.Standing {
	standings := make([]crosstable.Standing, len(t.Entrants))
	for i, e := range t.Entrants {
		sum := t.tally(e)
		s := crosstable.Standing{Number: i + 1, Points: float64(sum.halves), TieBreaks: []float64{}}
		if t.Format == Class {
			s.Points /= 2
		}
		for _, tieBreak := range t.TieBreaks {
			value := sum.seeds
			if tieBreak == crosstable.Wins {
				value = sum.wins
			}
			s.TieBreaks = append(s.TieBreaks, float64(value))
		}
		standings[i] = s
	}
	order := func(a, b crosstable.Standing) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), slices.Compare(b.TieBreaks, a.TieBreaks))
	}
	slices.SortStableFunc(standings, order)
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && order(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// pairFree pairs those who have no game and are here. A teacher's tap waits for nobody to rest.
func (t *Tournament) pairFree(round int, w World) Change {
	var waiting []pairing.Waiter
	numbers := make(map[string]int, len(t.Entrants))
	for i, e := range t.Entrants {
		numbers[e.Member] = i + 1
	}
	for i, e := range t.Entrants {
		since := t.Began
		if e.idleSince.After(since) {
			since = e.idleSince
		}
		if e.Withdrawn || e.Next() != nil || !t.Wood && !w.Present(e.Member) || t.Format == Arena && !e.rested(w.Now) {
			continue
		}
		p := pairing.Waiter{Number: i + 1, Score: t.tally(e).halves, Rating: e.Rating, Waited: w.Now.Sub(since)}
		if t.Format == Class {
			p.Waited += time.Hour
		}
		for _, g := range e.Games {
			p.Met, p.Balance = append(p.Met, numbers[g.Opponent(e.Member)]), p.Balance+1-2*g.SideOf(e.Member)
		}
		waiting = append(waiting, p)
	}
	c := Change{Deed: Pair, Round: round}
	if len(t.Games) < maxGames {
		var pairs [][2]string
		for _, pair := range pairing.Arena(waiting) {
			pairs = append(pairs, [2]string{t.Entrants[pair[0]-1].Member, t.Entrants[pair[1]-1].Member})
		}
		t.addAtFreeTables(&c, round, pairs)
	}
	return c
}

func (t *Tournament) pairClass(w World) ([]Change, error) {
	if c := t.pairFree(t.Round()+1, w); len(c.Games) > 0 {
		return []Change{c}, nil
	}
	return nil, NobodyFree()
}

// NobodyFree is why a class cannot be paired: fewer than two are here with no game.
func NobodyFree() error { return untimely("nobody-free") }

func (t *Tournament) addAtFreeTables(c *Change, round int, pairs [][2]string) {
	if len(pairs) == 0 {
		return
	}
	taken, table := map[int]bool{}, 0
	for _, g := range t.Games {
		if g.Result == nil {
			taken[g.Table] = true
		}
	}
	for _, pair := range pairs {
		table = freeTable(table, taken)
		t.add(c, round, table, pair)
	}
}

func freeTable(after int, taken map[int]bool) int {
	for after++; taken[after]; {
		after++
	}
	return after
}
