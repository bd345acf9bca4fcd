package endgame

import (
	"cmp"
	"sync/atomic"

	"example.com/oware/internal/system/machine"
)

// A cell is all that the solver knows of a board, in one byte. It is one of:
//
//   - final(v): the value is v, and the boards before it have been told.
//   - due(v): if negative, the value is v; otherwise it is at least v.
//   - open(exit, quiet): the best harvest is worth exit, which is negative, and
//     so many quiet moves lead to boards that are not yet final.
//
// Values are settled from the largest magnitude down. So by the time that a board is final with v, none
// is due with the next larger any more, and final(v) takes over that code: the two kinds need one range.
type cell uint8

const (
	middle    = MaxSeeds + 1
	firstOpen = 2*middle + 1
	maxQuiet  = 6
	// A harvest takes 2 seeds and at worst loses the rest, so noExit is below any.
	noExit = -(MaxSeeds - 3)
)

const _ cell = firstOpen + maxQuiet*-noExit - 1 // the last cell fits a byte

func final(v int) cell          { return due(v + cmp.Compare(v, 0)) }
func due(v int) cell            { return cell(middle + v) }
func open(exit, quiet int) cell { return cell(firstOpen + maxQuiet*(-1-exit) + quiet - 1) }

// values has what each cell of a solved size is worth: a board that never became final is played for ever.
var values = func() (all [256]int8) {
	for v := -MaxSeeds; v <= MaxSeeds; v++ {
		all[final(v)] = int8(v)
	}
	return all
}()

func (c cell) value() int { return int(values[c]) }

// learn returns a cell after one of its quiet moves turns out to be worth v.
// No later move can win more, and the last move to lose is the one that loses least.
func (c cell) learn(v int) cell {
	switch {
	case v > 0 && (c >= firstOpen || c >= due(-v) && c <= due(v)):
		return final(v)
	case c < firstOpen:
		return c
	case (c-firstOpen)%maxQuiet > 0:
		return c - 1
	}
	if exit := -1 - int(c-firstOpen)/maxQuiet; exit > v && exit != noExit {
		return due(exit)
	}
	return final(v)
}

// cells holds a cell for each board of a size, eight to a word that threads can
// change atomically.
type cells []uint64

const cellsPerWord = 8

func wordsFor(boards uint64) int { return int((boards + cellsPerWord - 1) / cellsPerWord) }

func newCells(boards uint64) cells {
	c := make(cells, wordsFor(boards))
	machine.PreferHugePages(c)
	return c
}

func (c cells) word(index uint64) *uint64 { return &c[index/cellsPerWord] }
func shiftOf(index uint64) uint64         { return index % cellsPerWord * 8 }

// at and set are for cells that no other thread is changing.
func (c cells) at(index uint64) cell { return cell(*c.word(index) >> shiftOf(index)) }

func (c cells) set(index uint64, to cell) {
	*c.word(index) = *c.word(index)&^(0xff<<shiftOf(index)) | uint64(to)<<shiftOf(index)
}

// tell has a board learn that a quiet move is worth v, and reports whether that made it final.
func (c cells) tell(index uint64, v int) bool {
	word, shift := c.word(index), shiftOf(index)
	for {
		old := atomic.LoadUint64(word)
		was := cell(old >> shift)
		now := was.learn(v)
		if now == was {
			return false
		}
		if atomic.CompareAndSwapUint64(word, old, old^uint64(was^now)<<shift) {
			return now == final(v)
		}
	}
}

// claim makes a board final if it is due with v, and reports whether it was.
func (c cells) claim(index uint64, v int) bool {
	word, shift := c.word(index), shiftOf(index)
	for {
		old := atomic.LoadUint64(word)
		if cell(old>>shift) != due(v) {
			return false
		}
		if atomic.CompareAndSwapUint64(word, old, old^uint64(due(v)^final(v))<<shift) {
			return true
		}
	}
}

// matches sets the high bit of each byte of a word that equals a cell.
func matches(word uint64, c cell) uint64 {
	const each, low = 0x0101_0101_0101_0101, 0x7f7f_7f7f_7f7f_7f7f
	x := word ^ uint64(c)*each
	return ^(x&low + low | x | low)
}
