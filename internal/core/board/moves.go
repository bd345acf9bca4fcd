package board

import "math/bits"

// Moves is a set of the mover's pits, as the high bit of each pit's byte.
type Moves uint64

// Only returns the set that holds one pit.
func Only(pit int) Moves { return 0x80 << (8 * uint(pit) & 63) }

// Has reports whether the set holds a pit.
func (m Moves) Has(pit int) bool { return m&Only(pit) != 0 }

// First returns the lowest pit of a set that is not empty.
func (m Moves) First() int { return bits.TrailingZeros64(uint64(m)|1<<63) >> 3 }

// Rest returns the set without its first pit.
func (m Moves) Rest() Moves { return m & (m - 1) }

// Count returns the size of the set.
func (m Moves) Count() int { return int(sumPits(uint64(m) >> 7)) }

// Sowable returns the pits that hold seeds and, if the opponent has none,
// reach the opponent's row.
func (b Board) Sowable() Moves {
	if b.opp&pitBytes == 0 {
		// Pit i reaches across with 6-i seeds, which this carries into its high bit.
		return Moves((b.own + 0x7f7e_7d7c_7b7a) & highBits)
	}
	return Moves(occupied(b.own))
}

// Legal returns the legal moves. It is empty exactly when Sowable is.
func (b Board) Legal(rules MoveRules) Moves {
	moves := b.Sowable()
	if rules.SinglesLast {
		if fuller := moves & Moves(occupied(b.own&(0x7e*eachPit))); fuller != 0 {
			moves = fuller
		}
	}
	if rules.Slam == LastResort {
		return b.sparing(moves)
	}
	return moves
}

// sparing returns those of the moves that are no grand slam, or all if each is one.
func (b Board) sparing(all Moves) Moves {
	sparing := all
	for m := all; m != 0; m = m.Rest() {
		if _, slam := b.Reap(m.First()); slam {
			sparing &^= Only(m.First())
		}
	}
	if sparing == 0 {
		return all
	}
	return sparing
}
