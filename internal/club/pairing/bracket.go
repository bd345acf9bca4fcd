package pairing

import "slices"

// bracket is the players on one score, its residents, with those who have floated down to them unpaired.
// Ranks before first are paired already, and so are some between first and residents.
type bracket struct {
	*swiss
	first, residents, end int
	floaters              []int
}

// pairBrackets settles the pairs from the top score down. Every candidate pairs the whole field, so no choice
// made here can leave the lower brackets stuck (C4).
func (s *swiss) pairBrackets() {
	k := s.newBracket(0)
	leaving := k.keepTogether()
	for k.residents < len(s.players) {
		leavingNext := k.withNext().keepTogether() // C8, which is also the next bracket's C6 and C7
		if leaving == 1 {
			k.spareTheIdle()
		}
		k.giveSides()
		k.varyFloats()
		k.takeFirstInOrder()
		k, leaving = s.newBracket(k.end), leavingNext
	}
}

func (s *swiss) newBracket(residents int) bracket {
	k := bracket{swiss: s, first: residents, residents: residents, end: s.endOfScore(residents)}
	for a := range residents {
		if s.Mate(a) >= residents {
			k.first, k.floaters = min(k.first, a), append(k.floaters, a)
		}
	}
	return k
}

func (s *swiss) endOfScore(start int) int {
	end := start
	for end < len(s.players) && s.players[end].score == s.players[start].score {
		end++
	}
	return end
}

// withNext is the bracket below, supposing that any of this one might float down to it.
func (k bracket) withNext() bracket {
	next := bracket{swiss: k.swiss, first: k.first, residents: k.end, end: k.endOfScore(k.end), floaters: slices.Clone(k.floaters)}
	for a := k.residents; a < k.end; a++ {
		next.floaters = append(next.floaters, a)
	}
	return next
}

// avoid makes as few pairs with a fault as it can, and says how many. Of a pair, a is the higher and is in the bracket.
func (k bracket) avoid(fault func(a, b int) bool) int {
	return k.Minimize(k.first, k.end, func(a, b int) int { return count(fault(a, b)) })
}

// avoidByScore avoids a fault in the floaters' pairs, those of the highest score first.
func (k bracket) avoidByScore(fault func(a, b int) bool) {
	for i, a := range k.floaters {
		if i == 0 || k.players[a].score != k.players[k.floaters[i-1]].score {
			k.Minimize(a, k.endOfScore(a), func(a, b int) int { return count(b >= k.residents && fault(a, b)) })
		}
	}
}

// keepTogether lets as few leave the bracket as it can (C6), and on the lowest scores (C7). It says how many.
func (k bracket) keepTogether() int {
	leaves := func(_, b int) bool { return b >= k.end }
	leaving := k.avoid(leaves)
	k.avoidByScore(leaves)
	return leaving
}

// spareTheIdle gives the bye, if it falls in this bracket, to one who has missed the fewest games (C9).
func (k bracket) spareTheIdle() {
	k.Minimize(k.first, k.end, k.ofBye(func(p *entrant) int { return k.round - 1 - len(p.had) }))
}

func (k bracket) giveSides() {
	for _, fault := range sideFaults {
		k.avoid(func(a, b int) bool { return b >= k.residents && b < k.end && fault(&k.players[a], &k.players[b]) })
	}
}

// varyFloats keeps players from floating as they did in the last two rounds: first by how many would (C14 to C17),
// and then by how far (C18 to C21).
func (k bracket) varyFloats() {
	downAgain := func(ago int) func(a, b int) bool {
		return func(a, b int) bool { return b >= k.end && k.players[a].floats[ago] == down }
	}
	upAgain := func(ago int) func(a, b int) bool {
		return func(a, b int) bool {
			return a < k.residents && k.residents <= b && b < k.end && k.players[b].floats[ago] == up
		}
	}
	for ago := range 2 {
		again := downAgain(ago)
		k.avoid(func(a, b int) bool { return a >= k.residents && again(a, b) })
		k.avoid(upAgain(ago))
	}
	for ago := range 2 {
		k.avoidByScore(downAgain(ago))
		k.avoidByScore(upAgain(ago))
	}
}
