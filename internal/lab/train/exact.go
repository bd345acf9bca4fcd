package train

import (
	"math"
	"math/rand/v2"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
)

const (
	// A game's ending is played twice, once only briefly, since more games are
	// decided with many seeds than with few.
	longEnding, shortEnding = 120, 40 // moves
	// A move is misjudged by up to so many seeds, so that the endings differ and make progress.
	sloppiness = 4
)

// playEndings plays on from a board that the tables know, and returns exact
// samples of the boards met and of some beside them.
func playEndings(start board.Board, tables *endgame.Tables, rng *rand.Rand) (samples []nnet.Sample) {
	if _, known := tables.Probe(oware.Position(start)); !known {
		return nil
	}
	for _, length := range []int{longEnding, shortEnding} {
		for b, moves := start, 0; moves < length && b.Sowable() != 0; moves++ {
			here, aside, next := lookAhead(b, tables, rng)
			if rng.IntN(start.InPlay()) < b.InPlay() {
				samples = append(samples, here, aside)
			}
			b = next
		}
	}
	return samples
}

// lookAhead returns samples of a board and of the board after a random move, and the board after a good move.
func lookAhead(b board.Board, tables *endgame.Tables, rng *rand.Rand) (here, aside nnet.Sample, next board.Board) {
	here = nnet.Sample{Board: b, Gain: -board.Seeds - 1}
	liked, nth := math.Inf(-1), 0
	for moves := b.Sowable(); moves != 0; moves = moves.Rest() {
		after := b.Play(moves.First(), board.Abapa.Set().Moves)
		value, _ := tables.Probe(oware.Position(after))
		gain := float32(b.InPlay() - after.InPlay() - int(value))
		if gain > here.Gain {
			here.Gain, here.Best = gain, 0
		}
		if gain == here.Gain {
			here.Best |= 1 << moves.First()
		}
		if liking := float64(gain) + sloppiness*rng.Float64(); liking > liked {
			liked, next = liking, after
		}
		if nth++; rng.IntN(nth) == 0 {
			aside = nnet.Sample{Board: after, Gain: float32(value)}
		}
	}
	return here, aside, next
}
