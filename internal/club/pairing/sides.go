package pairing

import "example.com/oware"

// need is how much a player is owed a side.
type need int

const (
	indifferent need = iota // has not played
	mild                    // to alternate
	strong                  // to even up
	absolute                // or have the other three times running, or three times more
)

// sides is a player's record of sides, in games that were played.
type sides struct {
	had    []oware.Side
	excess int // how many more times they have had one than the other
	wants  oware.Side
	need   need
}

func newSides(had []oware.Side, first oware.Side) sides {
	if len(had) == 0 {
		return sides{wants: first}
	}
	balance := 0
	for _, side := range had {
		balance += 2*count(side == oware.South) - 1
	}
	rarer := oware.South
	if balance > 0 {
		rarer = oware.North
	}
	s := sides{had: had, excess: max(balance, -balance), wants: had[len(had)-1].Other(), need: mild}
	switch {
	case s.excess > 1:
		s.wants, s.need = rarer, absolute
	case s.twiceRunning(s.wants.Other()):
		s.need = absolute
	case s.excess == 1:
		s.wants, s.need = rarer, strong
	}
	return s
}

func (s *sides) twiceRunning(side oware.Side) bool {
	n := len(s.had)
	return n >= 2 && s.had[n-1] == side && s.had[n-2] == side
}

// clash is the need that goes unmet if p plays q.
func clash(p, q *entrant) need {
	if p.wants != q.wants {
		return indifferent
	}
	return min(p.need, q.need)
}

// prevails is whether p gets the side that p wants against q, who is ranked lower.
func prevails(p, q *entrant) bool {
	switch {
	case p.wants != q.wants:
		return true
	case p.need != q.need:
		return p.need > q.need
	case p.need == absolute && p.excess != q.excess:
		return p.excess > q.excess
	}
	// They swap the sides of the last time that theirs differed.
	for i, j := len(p.had)-1, len(q.had)-1; i >= 0 && j >= 0; i, j = i-1, j-1 {
		if p.had[i] != q.had[j] {
			return q.had[j] == p.wants
		}
	}
	return true
}

func sideOfHigher(p, q *entrant) oware.Side {
	if prevails(p, q) {
		return p.wants
	}
	return p.wants.Other()
}

// sideFaults are C10 to C13: what can be wrong with the sides when p plays q, who is ranked lower, the worst first.
var sideFaults = []func(p, q *entrant) bool{
	func(p, q *entrant) bool { return clash(p, q) == absolute && min(p.excess, q.excess) > 1 },
	func(p, q *entrant) bool {
		if clash(p, q) < absolute {
			return false
		}
		side := sideOfHigher(p, q)
		return p.twiceRunning(side) || q.twiceRunning(side.Other())
	},
	func(p, q *entrant) bool { return clash(p, q) > indifferent },
	func(p, q *entrant) bool { return clash(p, q) == strong },
}
