package matching

import "math"

// solver finds a perfect matching of least cost, growing an alternating tree from one unmatched vertex at a time.
type solver struct {
	joined [][]bool
	mate   []int
	cost   func(a, b int) int64
	dual   []int64    // of each vertex, with those of the blossoms around it
	leaves []blossom  // each vertex by itself
	top    []*blossom // the outermost blossom of each vertex

	queue   []int      // outer vertices whose edges have yet to be looked at
	nearest []approach // each vertex's edge of least slack from an outer vertex
}

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

type approach struct {
	from int
	cost int64 // doubled
}

// newSolver starts with every dual at zero, so it keeps the pairs of mate that cost nothing.
func newSolver(joined [][]bool, mate []int, cost func(a, b int) int64) *solver {
	n := len(mate)
	s := &solver{
		joined: joined, mate: mate, cost: cost,
		dual: make([]int64, n), leaves: make([]blossom, n), top: make([]*blossom, n), nearest: make([]approach, n),
	}
	vertices := make([]int, n)
	for v := range n {
		vertices[v] = v
		s.leaves[v] = blossom{base: v, vertices: vertices[v : v+1]}
		s.top[v] = &s.leaves[v]
		if w := mate[v]; w > v && cost(v, w) > 0 {
			mate[v], mate[w] = none, none
		}
	}
	return s
}

// slack is that of an edge between two outermost blossoms. Costs are doubled so that duals stay whole.
func (s *solver) slack(a, b int) int64 { return 2*s.cost(a, b) - s.dual[a] - s.dual[b] }

func (s *solver) solve() bool {
	for root := range s.mate {
		if s.mate[root] == none && !s.match(root) {
			return false
		}
	}
	return true
}

// match grows a tree from root until it reaches another unmatched vertex, or proves that it cannot.
func (s *solver) match(root int) bool {
	for v := range s.mate {
		s.top[v].place, s.nearest[v].from = outside, none
	}
	s.queue = nil
	s.makeOuter(s.top[root])
	for s.mate[root] == none {
		if len(s.queue) > 0 {
			v := s.queue[0]
			s.queue = s.queue[1:]
			s.scan(v, root)
		} else if !s.moveDuals() {
			return false
		}
	}
	return true
}

func (s *solver) makeOuter(b *blossom) {
	b.place = outer
	s.queue = append(s.queue, b.vertices...)
}

func (s *solver) scan(v, root int) {
	for w, joined := range s.joined[v] {
		if joined && s.top[v] != s.top[w] && s.offer(v, w) == 0 {
			if s.follow(edge{v, w}); s.mate[root] != none {
				return
			}
		}
	}
}

// offer notes an edge from an outer vertex, and returns its slack. Outer duals all move together, so the nearest stays so.
func (s *solver) offer(from, to int) int64 {
	cost, nearest := 2*s.cost(from, to), &s.nearest[to]
	if nearest.from == none || cost-s.dual[from] < nearest.cost-s.dual[nearest.from] {
		*nearest = approach{from, cost}
	}
	return cost - s.dual[from] - s.dual[to]
}

// follow takes an edge with no slack from an outer vertex.
func (s *solver) follow(e edge) {
	switch b := s.top[e.to]; {
	case b.place == inner:
	case b.place == outer:
		s.shrink(e)
	case s.mate[b.base] == none:
		s.augment(e)
	default:
		b.place, b.entry = inner, e
		s.makeOuter(s.top[s.mate[b.base]])
	}
}

// augment matches e, and flips the path from there to the root.
func (s *solver) augment(e edge) {
	for {
		above := s.mate[s.top[e.from].base]
		s.pair(s.top[e.from], s.top[e.to], e)
		if above == none {
			return
		}
		e = s.top[above].entry
	}
}

// moveDuals raises the outer duals and lowers the inner until an edge can be followed or a blossom must open,
// and does that. If nothing stops them there is no perfect matching.
func (s *solver) moveDuals() bool {
	step, stop := int64(math.MaxInt64), none
	for v := range s.mate {
		if room, limited := s.room(v); limited && room < step {
			step, stop = room, v
		}
	}
	if stop == none {
		return false
	}
	for v, b := range s.top {
		change := step * int64(b.place)
		s.dual[v] += change
		if v == b.base {
			b.dual += change
		}
	}
	if b := s.top[stop]; b.place == inner {
		s.expand(b)
	} else {
		s.follow(edge{s.nearest[stop].from, stop})
	}
	return true
}

// room is how far v lets the duals move.
func (s *solver) room(v int) (room int64, limited bool) {
	b, nearest := s.top[v], &s.nearest[v]
	if b.place == inner {
		return b.dual, b.ring != nil
	}
	if nearest.from != none && s.top[nearest.from] == b { // since shrunk into one blossom
		nearest.from = none
		for w, joined := range s.joined[v] {
			if joined && s.top[w] != b && s.top[w].place == outer {
				s.offer(w, v)
			}
		}
	}
	if nearest.from == none {
		return 0, false
	}
	room = nearest.cost - s.dual[nearest.from] - s.dual[v]
	if b.place == outer {
		room /= 2 // both ends move
	}
	return room, true
}
