package motif

import (
	"slices"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

type row [board.RowPits]uint8

// MovesInHand is the most moves in a row that a side could make without sowing a seed across.
func MovesInHand(game *oware.Game, side oware.Side) int {
	var start row
	for i := range start {
		start[i] = uint8(game.Position().Seeds(oware.Pit(int(side)*board.RowPits + i)))
	}
	singlesLast, known := board.Rules(game.Rules()).Set().Moves.SinglesLast, map[row]int{}
	var most func(row) int
	most = func(r row) int {
		moves, seen := known[r]
		if seen {
			return moves
		}
		for i, seeds := range r {
			if seeds == 0 || i+int(seeds) >= len(r) || seeds == 1 && singlesLast && slices.Max(r[:]) > 1 {
				continue
			}
			next := r
			next[i] = 0
			for j := range int(seeds) {
				next[i+1+j]++
			}
			moves = max(moves, 1+most(next))
		}
		known[r] = moves
		return moves
	}
	return most(start)
}

// AtHome is the seeds in a side's row.
func AtHome(p oware.Position, side oware.Side) (seeds int) {
	for i := range board.RowPits {
		seeds += p.Seeds(oware.Pit(int(side)*board.RowPits + i))
	}
	return seeds
}

// SentAcross is the seeds that a move sows in the opponent's row.
func SentAcross(a oware.Account) (seeds int) {
	for _, pit := range a.Sown {
		if pit.Side() != a.Move.Side() {
			seeds++
		}
	}
	return seeds
}

// MustFeed reports that the side to move faces an empty row.
func MustFeed(p oware.Position) bool { return AtHome(p, p.Turn().Other()) == 0 }

// FilledPits is how many of a side's pits hold any seeds.
func FilledPits(game *oware.Game, side oware.Side) (pits int) {
	for pit := range oware.Pit(oware.Pits) {
		if pit.Side() == side && game.Position().Seeds(pit) > 0 {
			pits++
		}
	}
	return pits
}
