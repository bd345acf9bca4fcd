package board

import "math/bits"

const allPits = 2 * RowPits

// A sowing is what lifting so many seeds from one pit adds to each word.
type sowing struct {
	own, opp uint64
	last     uint64 // high bit of the landing pit, if it is the opponent's
	_        uint64 // a power-of-two size makes indexing a shift
}

// sowings is indexed by pit and seeds, both padded so that masks replace bounds checks.
var sowings [8][64]sowing

func init() {
	for pit := range RowPits {
		for seeds := 1; seeds <= Seeds; seeds++ {
			s := &sowings[pit][seeds]
			s.own -= uint64(seeds) << (8 * pit)
			for nth := range seeds {
				if to := Drop(pit, nth); to < RowPits {
					s.own += 1 << (8 * to)
					s.last = 0
				} else {
					s.opp += 1 << (8 * (to - RowPits))
					s.last = uint64(Only(to - RowPits))
				}
			}
		}
	}
}

// Drop returns the pit that receives the nth seed, from 0, of those lifted
// from a pit. A lap has eleven pits, since the emptied one is skipped.
func Drop(from, nth int) int { return (from + 1 + nth%(allPits-1)) % allPits }

func (b Board) sowing(pit int) *sowing {
	return &sowings[pit&7][b.own>>(8*uint(pit)&63)&63]
}

// unripe sets the high bit of each pit that does not hold 2 or 3.
func unripe(row uint64) uint64 { return occupied(row&(0x7e*eachPit) ^ 2*eachPit) }

// chain returns a mask of the run of ripe pits that ends at a ripe last pit.
func chain(row, last uint64) uint64 {
	upToLast := last<<1 - 1
	return upToLast &^ (1<<(bits.Len64(unripe(row)&upToLast)&63) - 1)
}

// Play returns the board after a legal move, seen by the side that is then to move.
func (b Board) Play(pit int, rules MoveRules) Board {
	s := b.sowing(pit)
	own, opp := b.own+s.own, b.opp+s.opp
	if s.last&^unripe(opp) != 0 {
		taken := opp & chain(opp, s.last)
		if taken != opp&pitBytes || rules.Slam != TakesNothing {
			opp -= taken
			own += sumPits(taken) << storeShift
			if rules.Slam == MovesAgain && opp&pitBytes == 0 && uint8(own>>storeShift) < Majority {
				return Board{own, opp}
			}
		}
	}
	return Board{opp, own}
}

// Reap returns how many pits, counting back from the landing pit, a move
// brings to 2 or 3 in the opponent's row, and whether they hold all its seeds.
func (b Board) Reap(pit int) (pits int, slam bool) {
	s := b.sowing(pit)
	opp := b.opp + s.opp
	if s.last&^unripe(opp) == 0 {
		return 0, false
	}
	ripe := chain(opp, s.last)
	return Moves(ripe & highBits).Count(), opp&ripe == opp&pitBytes
}

// Before appends the boards from which a legal move that harvests nothing leads to b.
func (b Board) Before(rules MoveRules, list []Board) []Board {
	if b.own&pitBytes == 0 {
		return list // the last move would have had to feed
	}
	ripe := ^unripe(b.own)
	for emptied := Moves(^occupied(b.opp) & highBits); emptied != 0; emptied = emptied.Rest() {
		for seeds := 1; seeds <= Seeds; seeds++ {
			s := &sowings[emptied.First()&7][seeds]
			mover, other := b.opp-s.own, b.own-s.opp
			if (mover|other)&highBits != 0 {
				break // some pit had no seed to give back
			}
			if seeds == 1 && rules.SinglesLast && !(Board{mover, other}).Legal(rules).Has(emptied.First()) {
				continue
			}
			if s.last&ripe == 0 || rules.Slam == TakesNothing && b.own&chain(b.own, s.last) == b.own&pitBytes {
				list = append(list, Board{mover, other})
			}
		}
	}
	return list
}
