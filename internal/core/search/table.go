package search

import (
	"math/bits"

	"example.com/oware/internal/system/machine"
)

type bound uint8

const (
	lower bound = 1 << iota // the true score is at least this
	upper
	exact = lower | upper
)

// noMove stands in an entry that knows no best move.
const noMove = 7

// An entry is one word, so that threads can share the table with no lock and
// never see half of one. From the top: 29 bits of the hash, then 3 of age, 3 of
// move, 2 of bound, 11 of depth and 16 of score.
type entry uint64

const (
	checkShift = 35
	ages       = 8
	depthGrain = wholePly / 4 // so that the deepest iteration fits
)

func (e entry) score() int    { return int(int16(e)) }
func (e entry) depth() int    { return int(e>>16%(1<<11)) * depthGrain }
func (e entry) bound() bound  { return bound(e>>27) & exact }
func (e entry) move() int     { return int(e>>29) & 7 }
func (e entry) age() uint64   { return uint64(e>>32) % ages }
func (e entry) check() uint64 { return uint64(e >> checkShift) }

// The bucket comes from the hash's high bits, so the check takes its low ones.
func checkOf(hash uint64) uint64 { return hash & (1<<(64-checkShift) - 1) }

type bucket [4]machine.Word

const bucketBytes = 32

// table remembers what earlier searches of a board found.
type table struct {
	buckets []bucket
	age     uint64
}

func (t *table) bucket(hash uint64) *bucket {
	i, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[i]
}

// probe returns a board's entry, or one with no bound and no move, and the slot
// in which to store the board.
func (t *table) probe(hash uint64) (entry, *machine.Word) {
	const agePenalty = 4 * wholePly // in depth, for each search since the entry was stored
	b, check := t.bucket(hash), checkOf(hash)
	// Written out, since WebAssembly's loops are slow.
	e0, e1, e2, e3 := entry(b[0].Load()), entry(b[1].Load()), entry(b[2].Load()), entry(b[3].Load())
	switch check {
	case e0.check():
		return e0, &b[0]
	case e1.check():
		return e1, &b[1]
	case e2.check():
		return e2, &b[2]
	case e3.check():
		return e3, &b[3]
	}
	worth := func(e entry) int { return (e.depth() - agePenalty*int((t.age-e.age())%ages)) * len(b) }
	least := min(worth(e0), worth(e1)+1, worth(e2)+2, worth(e3)+3)
	return noMove << 29, &b[least&(len(b)-1)]
}

func (t *table) store(slot *machine.Word, hash uint64, score, depth, move int, b bound) {
	slot.Store(checkOf(hash)<<checkShift | t.age%ages<<32 | uint64(move)<<29 |
		uint64(b)<<27 | uint64(depth/depthGrain)<<16 | uint64(uint16(score)))
}

// rebase moves the origin from which an end's score counts its moves: the table
// counts from the board itself, and the search from the root.
func rebase(score, plies int) int {
	switch {
	case score > estimate:
		return min(Win, score+plies)
	case score < -estimate:
		return max(-Win, score-plies)
	}
	return score
}
