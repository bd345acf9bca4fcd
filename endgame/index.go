package endgame

import (
	"math/bits"

	"example.com/oware/internal/core/board"
)

// Boards of one size are numbered from the mover's side: first by the seeds in
// the mover's row, then by that row, then by the opponent's.

const (
	eachPit = 0x0101_0101_0101
	// sums is more than any number of seeds in a table, and makes a mask.
	sums = 64
)

var (
	// rankSteps[i][s] is what the first i+1 pits add to a row's rank by holding s seeds.
	rankSteps [board.RowPits - 1][sums]uint32
	// rowCounts[s] is the number of rows with s seeds.
	rowCounts [sums]uint32
	// firstIndex[n][s] numbers the first board of n seeds with s in the mover's row.
	firstIndex [sums][sums]uint64
)

func init() {
	for s := range sums {
		for i := range rankSteps {
			rankSteps[i][s] = uint32(choose(s+i, i+1))
		}
		rowCounts[s] = uint32(choose(s+board.RowPits-1, board.RowPits-1))
	}
	for n := range MaxSeeds + 1 {
		for s := range n + 1 {
			firstIndex[n][s+1] = firstIndex[n][s] + uint64(rowCounts[s])*uint64(rowCounts[n-s])
		}
	}
}

func choose(n, k int) uint64 {
	c := uint64(1)
	for i := range k {
		hi, lo := bits.Mul64(c, uint64(max(0, n-i)))
		c, _ = bits.Div64(hi, lo, uint64(i+1))
	}
	return c
}

// boardsOf returns the number of boards with so many seeds.
func boardsOf(seeds int) uint64 { return choose(seeds+2*board.RowPits-1, 2*board.RowPits-1) }

// rankRow numbers a row among those with as many seeds, by its running totals.
func rankRow(row uint64) (rank, seeds uint32) {
	t := row * eachPit
	return rankSteps[0][t%sums] + rankSteps[1][t>>8%sums] + rankSteps[2][t>>16%sums] + rankSteps[3][t>>24%sums] + rankSteps[4][t>>32%sums],
		uint32(t >> 40 % sums)
}

// indexOf numbers a board among those of its size.
func indexOf(b board.Board) uint64 {
	own, opp := b.Words()
	ownRank, ownSeeds := rankRow(own)
	oppRank, oppSeeds := rankRow(opp)
	return firstIndex[(ownSeeds+oppSeeds)%sums][ownSeeds%sums] + uint64(ownRank)*uint64(rowCounts[oppSeeds%sums]) + uint64(oppRank)
}

// rows lists every row, by its seeds and its rank.
type rows [][]uint64

func rowsUpTo(seeds int) rows {
	all := make(rows, seeds+1)
	for s := range all {
		all[s] = make([]uint64, rowCounts[s])
	}
	var fill func(row uint64, pit, left int)
	fill = func(row uint64, pit, left int) {
		if pit == board.RowPits {
			rank, s := rankRow(row)
			all[s][rank] = row
			return
		}
		for s := range left + 1 {
			fill(row|uint64(s)<<(8*pit), pit+1, left-s)
		}
	}
	fill(0, 0, seeds)
	return all
}

// A cursor turns rising indexes of one size back into boards, dividing only
// when it leaves a mover's row.
type cursor struct {
	rows       rows
	seeds      int
	ownSeeds   int
	own        uint64
	opps       []uint64
	first, end uint64 // the indexes that own begins
}

func (c *cursor) board(index uint64) board.Board {
	if index >= c.end {
		starts := &firstIndex[c.seeds]
		for index >= starts[c.ownSeeds+1] {
			c.ownSeeds++
		}
		c.opps = c.rows[c.seeds-c.ownSeeds]
		count := uint64(len(c.opps))
		rank := (index - starts[c.ownSeeds]) / count
		c.own, c.first = c.rows[c.ownSeeds][rank], starts[c.ownSeeds]+rank*count
		c.end = c.first + count
	}
	return board.FromWords(c.own, c.opps[index-c.first])
}
