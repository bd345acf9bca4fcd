package train

import (
	"math"
	"math/rand/v2"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
)

// A move is misjudged by up to so many seeds, so that the endings differ and make progress.
const sloppiness = 4

// endingMoves has the length of each ending that a game is given. Most are
// brief, since more games are decided with many seeds than with few.
var endingMoves = []int{120, 50, 30, 15}

// playEndings plays on from a board that the tables know, and returns exact
// samples of the boards met and of some beside them.
func playEndings(start board.Board, rules board.MoveRules, tables *endgame.Tables, rng *rand.Rand) (samples []nnet.Sample) {
	if _, known := tables.Probe(oware.Position(start)); !known {
		return nil
	}
	for _, length := range endingMoves {
		for b, moves := start.WithoutStores(), 0; moves < length && b.Sowable() != 0; moves++ {
			here, aside, next := lookAhead(b, rules, tables, rng)
			if (moves > 0 || len(samples) == 0) && rng.IntN(start.InPlay()) < b.InPlay() {
				samples = append(samples, here)
			}
			if rng.IntN(start.InPlay()) < b.InPlay() {
				samples = append(samples, aside)
			}
			b = next.WithoutStores()
		}
	}
	return samples
}

// lookAhead returns samples of a board and of the board after a random move, and the board after a good move.
func lookAhead(b board.Board, rules board.MoveRules, tables *endgame.Tables, rng *rand.Rand) (here, aside nnet.Sample, next board.Board) {
	moves, _ := tables.Moves(oware.Position(b))
	here = nnet.NewSample(b, rules)
	here.Gain = int16(moves[0].Value) * nnet.Seed
	liked := math.Inf(-1)
	for _, m := range moves {
		pit := int(m.Move % board.RowPits)
		if m.Value == moves[0].Value {
			here.Best |= 1 << pit
		}
		if liking := float64(m.Value) + sloppiness*rng.Float64(); liking > liked {
			liked, next = liking, b.Play(pit, rules)
		}
	}
	after := b.Play(int(moves[rng.IntN(len(moves))].Move%board.RowPits), rules)
	value, _ := tables.Probe(oware.Position(after))
	aside = nnet.NewSample(after, rules)
	aside.Gain = int16(value) * nnet.Seed
	return here, aside, next
}
