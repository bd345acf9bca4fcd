package pairing

import (
	"cmp"
	"slices"
	"time"

	"example.com/oware/internal/club/pairing/matching"
)

// Waiter is a player in an arena who is ready for a game.
type Waiter struct {
	Number, Score, Rating int
	Met                   []int // opponents so far, the latest last
	Balance               int   // games as South less games as North
	Waited                time.Duration
}

const (
	// rematchAfter is how long two who have just met must both wait to meet again.
	rematchAfter = 20 * time.Second
	// window is how many neighbours in the standings are matched at once. The last window takes up to twice that.
	window = 16
)

// What counts against a pair, in rating points.
const (
	perPoint    = 100 // between their scores
	perMeeting  = 400 // that they have had
	perSideOwed = 30  // to both of them
)

// Arena pairs as many of those who wait as it can, as South and North by number. The odd one out is whoever has
// played most, but not the one who has waited longest.
func Arena(waiting []Waiter) (pairs [][2]int) {
	if len(waiting) < 2 {
		return nil
	}
	queue := slices.SortedFunc(slices.Values(waiting), func(p, q Waiter) int {
		return cmp.Or(q.Score-p.Score, q.Rating-p.Rating, p.Number-q.Number)
	})
	claim := claims(queue)
	if len(queue)%2 == 1 {
		// Only the last window is odd, so the weakest claim goes there.
		out := slices.MinFunc(queue, func(p, q Waiter) int { return cmp.Or(claim(p)-claim(q), cmp.Compare(p.Waited, q.Waited)) })
		queue = append(slices.DeleteFunc(queue, func(p Waiter) bool { return p.Number == out.Number }), out)
	}
	var left []Waiter
	for len(queue) > 0 {
		size := window
		if len(queue) < 2*window {
			size = len(queue)
		}
		var found [][2]int
		found, left = pairWindow(append(left, queue[:size]...), claim)
		pairs, queue = append(pairs, found...), queue[size:]
	}
	return pairs
}

// claims says how wrong it would be to leave a waiter out.
func claims(waiting []Waiter) func(Waiter) int {
	longest, most := waiting[0].Waited, 0
	for _, p := range waiting {
		longest, most = max(longest, p.Waited), max(most, len(p.Met))
	}
	return func(p Waiter) int { return most - len(p.Met) + count(p.Waited == longest)*matching.MaxCost/2 }
}

func pairWindow(group []Waiter, claim func(Waiter) int) (pairs [][2]int, left []Waiter) {
	n := len(group)
	allowed := func(a, b int) bool {
		return b >= n || !justMet(group[a], group[b]) || min(group[a].Waited, group[b].Waited) >= rematchAfter
	}
	// Vertices from n on are places on the bench, and there are as few as will do.
	var c *matching.Candidates
	for size, possible := n+n%2, false; !possible; size += 2 {
		c, possible = matching.New(size, allowed)
	}
	minimize := func(benched func(p Waiter) int, paired func(p, q Waiter) int) {
		c.Minimize(0, n, func(a, b int) int {
			if b >= n {
				return min(benched(group[a]), matching.MaxCost)
			}
			return min(paired(group[a], group[b]), matching.MaxCost)
		})
	}
	free := func(Waiter) int { return 0 }
	minimize(claim, func(_, _ Waiter) int { return 0 })
	minimize(free, func(p, q Waiter) int { return count(justMet(p, q)) })
	minimize(free, mismatch)
	for a, p := range group {
		if b := c.Mate(a); b >= n {
			left = append(left, p)
		} else if a < b {
			pairs = append(pairs, seated(p, group[b]))
		}
	}
	return pairs, left
}

func justMet(p, q Waiter) bool {
	return len(p.Met) > 0 && p.Met[len(p.Met)-1] == q.Number || len(q.Met) > 0 && q.Met[len(q.Met)-1] == p.Number
}

func mismatch(p, q Waiter) int {
	cost := perPoint * distance(p.Score, q.Score)
	if p.Rating != 0 && q.Rating != 0 {
		cost += distance(p.Rating, q.Rating)
	}
	for _, opponent := range p.Met {
		cost += perMeeting * count(opponent == q.Number)
	}
	if p.Balance*q.Balance > 0 {
		cost += perSideOwed * min(distance(p.Balance, 0), distance(q.Balance, 0))
	}
	return cost
}

// seated gives South to whoever has had it less, or else to q, who stands lower.
func seated(p, q Waiter) [2]int {
	if p.Balance < q.Balance {
		return [2]int{p.Number, q.Number}
	}
	return [2]int{q.Number, p.Number}
}

func distance(a, b int) int { return max(a-b, b-a) }
