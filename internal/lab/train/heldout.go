package train

import (
	"slices"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
)

// A pitSet knows boards by what the network sees of them.
type pitSet map[[2 * board.RowPits]uint8]bool

func withChildren(positions []oware.Position) pitSet {
	set, rules := pitSet{}, board.MoveRules{}
	for _, p := range positions {
		b := board.Board(p)
		set[nnet.NewSample(b, rules).Pits] = true
		for moves := b.Sowable(); moves != 0; moves = moves.Rest() {
			set[nnet.NewSample(b.Play(moves.First(), rules), rules).Pits] = true
		}
	}
	return set
}

func (set pitSet) without(samples []nnet.Sample) []nnet.Sample {
	return slices.DeleteFunc(samples, func(s nnet.Sample) bool { return set[s.Pits] })
}
