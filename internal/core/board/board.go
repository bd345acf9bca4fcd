// Package board holds the packed board and its sowing: the one copy of the
// rules of a move, shared by the rules library and the search.
//
// Nothing here checks its arguments. Package oware validates at the edge.
package board

import "math/bits"

const (
	// RowPits is the number of pits in one player's row.
	RowPits = 6
	// Seeds is the number of seeds in a game.
	Seeds = 48
	// Majority is the smallest store that settles the winner.
	Majority = Seeds/2 + 1
)

const (
	storeShift = 8 * RowPits
	northBit   = 1 << 56
	pitBytes   = 1<<storeShift - 1
	eachPit    = 0x0101_0101_0101 // times a byte, repeats it in every pit
	highBits   = 0x80 * eachPit
)

// Board is a position seen by the side to move. Each word holds one player's
// six pits in sowing order, a byte each, then the store, then a flag on
// North's word. A change of turn swaps the words, so one code path serves both sides.
type Board struct{ own, opp uint64 }

// Row is one player's pits and store, unpacked.
type Row struct {
	Pits  [RowPits]int
	Store int
}

// New packs the rows of the mover and of the opponent.
func New(own, opp Row, northToMove bool) Board {
	b := Board{own.pack(), opp.pack()}
	if northToMove {
		b.own |= northBit
	} else {
		b.opp |= northBit
	}
	return b
}

func (r Row) pack() uint64 {
	word := uint64(r.Store) << storeShift
	for pit, seeds := range r.Pits {
		word |= uint64(seeds) << (8 * pit)
	}
	return word
}

// FromWords is the inverse of Words.
func FromWords(own, opp uint64) Board { return Board{own, opp} }

// Words returns the packed rows, the mover's first.
func (b Board) Words() (own, opp uint64) { return b.own, b.opp }

// NorthToMove reports whether the mover is North.
func (b Board) NorthToMove() bool { return b.own&northBit != 0 }

// SameMover reports whether one side is to move on both boards.
func (b Board) SameMover(other Board) bool { return (b.own^other.own)&northBit == 0 }

// Pit returns the seeds in a pit: 0 to 5 are the mover's, 6 to 11 the opponent's.
func (b Board) Pit(pit int) int {
	if pit >= RowPits {
		return int(uint8(b.opp >> (8 * (pit - RowPits))))
	}
	return int(uint8(b.own >> (8 * pit)))
}

// Stores returns the seeds that each player has harvested.
func (b Board) Stores() (own, opp int) {
	return int(uint8(b.own >> storeShift)), int(uint8(b.opp >> storeShift))
}

// Rows returns the seeds in each player's row.
func (b Board) Rows() (own, opp int) { return int(sumPits(b.own)), int(sumPits(b.opp)) }

// InPlay returns the seeds not yet harvested.
func (b Board) InPlay() int { return int(sumPits(b.own + b.opp)) }

// Settled reports whether either store holds a majority.
func (b Board) Settled() bool {
	const toHighBit = (0x80 - Majority) << storeShift
	return ((b.own+toHighBit)|(b.opp+toHighBit))&(0x80<<storeShift) != 0
}

// WithoutStores returns the same pits with both stores empty.
func (b Board) WithoutStores() Board {
	const store = 0xff << storeShift
	return Board{b.own &^ store, b.opp &^ store}
}

// Hash mixes the whole board into 64 well-spread bits.
func (b Board) Hash() uint64 {
	hi, lo := bits.Mul64(b.own^0x9e3779b97f4a7c15, b.opp^0xd1b54a32d192ed03)
	hi, lo = bits.Mul64(hi^0x8cb92ba72f3d8dd7, lo^0xaef17502108ef2d9)
	return hi ^ lo
}

// sumPits adds a word's six pits: the product gathers them in its sixth byte.
func sumPits(word uint64) uint64 { return word * eachPit >> (storeShift - 8) & 0xff }

// occupied sets the high bit of each pit that is not zero.
func occupied(word uint64) uint64 { return (word + 0x7f*eachPit) & highBits }
