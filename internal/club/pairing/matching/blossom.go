package matching

import "slices"

// place is where a blossom stands in the tree. Its value is the direction in which its dual moves.
type place int

const (
	inner   place = -1
	outside place = 0
	outer   place = 1
)

// blossom is a vertex, or an odd ring of blossoms in which every vertex but the base is matched to another.
type blossom struct {
	parent   *blossom
	ring     []*blossom // the base's first
	links    []edge     // from each of the ring to the next; those at odd places are matched
	vertices []int
	base     int
	dual     int64

	place place
	entry edge // by which the tree reached an inner blossom
}

// ancestry is the path from the outer blossom b to the root, and the edge from each blossom on it to the next.
func (s *solver) ancestry(b *blossom) (path []*blossom, links []edge) {
	for s.mate[b.base] != none {
		above := s.top[s.mate[b.base]]
		path = append(path, b, above)
		links = append(links, edge{b.base, above.base}, above.entry.reversed())
		b = s.top[above.entry.from]
	}
	return append(path, b), links
}

// shrink makes one blossom of the ring that e closes between two outer ones.
func (s *solver) shrink(e edge) {
	down, downLinks := s.ancestry(s.top[e.from])
	up, upLinks := s.ancestry(s.top[e.to])
	i, j := len(down)-1, len(up)-1
	for i > 0 && j > 0 && down[i-1] == up[j-1] {
		i, j = i-1, j-1
	}
	b := &blossom{base: down[i].base, place: outer, ring: []*blossom{down[i]}}
	for i--; i >= 0; i-- {
		b.ring, b.links = append(b.ring, down[i]), append(b.links, downLinks[i].reversed())
	}
	b.ring, b.links = append(b.ring, up[:j]...), append(append(b.links, e), upLinks[:j]...)
	for _, child := range b.ring {
		if child.place == inner {
			s.makeOuter(child)
		}
		child.parent = b
		b.vertices = append(b.vertices, child.vertices...)
	}
	s.raise(b)
}

func (s *solver) raise(b *blossom) {
	b.parent = nil
	for _, v := range b.vertices {
		s.top[v] = b
	}
}

// expand opens an inner blossom. The even way round from its entry to its base stays in the tree.
func (s *solver) expand(b *blossom) {
	at, entry := s.holder(b, b.entry.to), b.entry
	for _, child := range b.ring {
		child.place = outside
		s.raise(child)
	}
	for {
		b.ring[at].place, b.ring[at].entry = inner, entry
		switch {
		case at == 0:
			return
		case at%2 == 1:
			s.makeOuter(b.ring[at+1])
			at, entry = (at+2)%len(b.ring), b.links[at+1]
		default:
			s.makeOuter(b.ring[at-1])
			at, entry = at-2, b.links[at-2].reversed()
		}
	}
}

// holder is the place in b's ring of the blossom that holds v.
func (s *solver) holder(b *blossom, v int) int {
	child := &s.leaves[v]
	for child.parent != b {
		child = child.parent
	}
	return slices.Index(b.ring, child)
}

// pair matches an edge from one blossom to another.
func (s *solver) pair(from, to *blossom, e edge) {
	s.rebase(from, e.from)
	s.rebase(to, e.to)
	s.mate[e.from], s.mate[e.to] = e.to, e.from
}

// rebase matches the vertices of b afresh, leaving out v.
func (s *solver) rebase(b *blossom, v int) {
	if b.base == v {
		return
	}
	at := s.holder(b, v)
	b.base, b.ring, b.links = v, slices.Concat(b.ring[at:], b.ring[:at]), slices.Concat(b.links[at:], b.links[:at])
	s.rebase(b.ring[0], v)
	for i := 1; i < len(b.ring); i += 2 {
		s.pair(b.ring[i], b.ring[i+1], b.links[i])
	}
}

// oddSets lists for each vertex the blossoms around it that have a positive dual, outermost first.
func (s *solver) oddSets() [][]*blossom {
	sets := make([][]*blossom, len(s.mate))
	var visit func(b *blossom, around []*blossom)
	visit = func(b *blossom, around []*blossom) {
		if b.ring == nil {
			sets[b.base] = around
		} else if b.dual > 0 {
			around = append(slices.Clip(around), b)
		}
		for _, child := range b.ring {
			visit(child, around)
		}
	}
	for v, b := range s.top {
		if v == b.base {
			visit(b, nil)
		}
	}
	return sets
}
