// Package matching finds the best perfect matching of a graph under many criteria, each outranking all that follow.
//
// Folding the criteria into one weight would need numbers of hundreds of bits. Instead each is solved by itself, with
// Edmonds' blossom algorithm, and the dual solution then describes all of its best matchings: they use only edges
// with no slack, and leave each blossom that has a positive dual by just one edge. The next criterion chooses among those.
package matching

// MaxCost is the most that an edge may cost.
const MaxCost = 1 << 20

// crossing is charged for leaving an odd set. Every perfect matching leaves each at least once, and in a graph of
// under 8,192 vertices no saving pays for leaving one again.
const crossing int64 = 1 << 32

const none = -1

// Candidates is the perfect matchings that are still in the running. It is never empty.
type Candidates struct {
	joined [][]bool
	sets   [][]*blossom // the odd sets that hold each vertex, outermost first
	mate   []int        // one of the candidates
}

// New has every perfect matching of the vertices 0 to n-1, or reports that there is none. It asks allowed with a < b.
func New(n int, allowed func(a, b int) bool) (*Candidates, bool) {
	c := &Candidates{joined: make([][]bool, n), sets: make([][]*blossom, n), mate: make([]int, n)}
	for b := range n {
		c.joined[b], c.mate[b] = make([]bool, n), none
		for a := range b {
			if allowed(a, b) {
				c.joined[a][b], c.joined[b][a] = true, true
			}
		}
	}
	if !newSolver(c.joined, c.mate, func(int, int) int64 { return 0 }).solve() {
		return nil, false
	}
	return c, true
}

// Mate is the partner of v in one of the candidates, the same one until they are next narrowed.
func (c *Candidates) Mate(v int) int { return c.mate[v] }

// Minimize keeps the candidates of least total cost, and returns that cost. An edge a < b with from <= a < to
// costs cost(a, b), from 0 to MaxCost. The others are free.
func (c *Candidates) Minimize(from, to int, cost func(a, b int) int) int {
	return c.narrow(from, to, func(a, b int) int {
		if a, b = min(a, b), max(a, b); from <= a && a < to {
			return cost(a, b)
		}
		return 0
	})
}

// Settle keeps the candidates that give v the lowest partner that it can have.
func (c *Candidates) Settle(v int) {
	lowest := 0
	for !c.joined[v][lowest] {
		lowest++
	}
	// Often two pairs can simply change partners, which spares a search.
	if own, theirs := c.mate[v], c.mate[lowest]; own != lowest && c.joined[own][theirs] &&
		c.setsLeft(v, lowest)+c.setsLeft(own, theirs) == c.setsLeft(v, own)+c.setsLeft(lowest, theirs) {
		c.mate[v], c.mate[lowest], c.mate[own], c.mate[theirs] = lowest, v, theirs, own
	}
	c.narrow(v, v+1, func(a, b int) int {
		if a == v || b == v {
			return a + b - v - lowest
		}
		return 0
	})
	c.cut(c.mate[v], func(b int) bool { return b != v })
}

// narrow minimizes a symmetric cost that is zero unless an end of the edge is in [from, to).
func (c *Candidates) narrow(from, to int, cost func(a, b int) int) int {
	if c.total(cost) == 0 {
		for a := from; a < to; a++ {
			c.cut(a, func(b int) bool { return cost(a, b) > 0 })
		}
		return 0
	}
	charge := func(a, b int) int64 { return int64(cost(a, b)) + crossing*int64(c.setsLeft(a, b)) }
	s := newSolver(c.joined, c.mate, charge)
	s.solve() // cannot fail: there was a matching before
	sets := s.oddSets()
	for a := range c.mate {
		// An edge has no slack if neither end has a cost, a dual or a set.
		if from <= a && a < to || s.dual[a] != 0 || len(sets[a])+len(c.sets[a]) > 0 {
			c.cut(a, func(b int) bool {
				slack := s.slack(a, b)
				for _, set := range shared(sets[a], sets[b]) {
					slack += 2 * set.dual
				}
				return slack > 0
			})
		}
	}
	c.sets = sets
	return c.total(cost)
}

// setsLeft is how many odd sets hold just one end of an edge.
func (c *Candidates) setsLeft(a, b int) int {
	return len(c.sets[a]) + len(c.sets[b]) - 2*len(shared(c.sets[a], c.sets[b]))
}

func (c *Candidates) total(cost func(a, b int) int) (sum int) {
	for a, b := range c.mate {
		if a < b {
			sum += cost(a, b)
		}
	}
	return sum
}

func (c *Candidates) cut(a int, useless func(b int) bool) {
	for b, joined := range c.joined[a] {
		if joined && useless(b) {
			c.joined[a][b], c.joined[b][a] = false, false
		}
	}
}

func shared(a, b []*blossom) []*blossom {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return a[:n]
}
