package nnet

import (
	"math"

	"example.com/oware/internal/core/board"
)

// Sample is a board and what the network should say of it.
type Sample struct {
	Board board.Board
	Gain  float32 // in seeds
	// Best has a bit for each pit that is a best move. With none, the policy learns nothing.
	Best uint8
}

// policyWeight is the policy's share of the loss, against 1 for the gain and its doubt.
const policyWeight = 0.4

// valueSlopes differentiates, by the two outputs, the negative log-likelihood of
// the sample's gain under a logistic distribution.
func (s *Sample) valueSlopes(t *trace) (gain, doubt float32) {
	const steepest = -4 // or a surprise on a board thought sure would swamp the batch
	excess := float32(t.output(1)) / sumOne
	scale := leastDoubt + max(0, excess)
	miss := (float32(t.output(0))*gainSeeds/sumOne - s.Gain) / scale
	pull := float32(math.Tanh(float64(miss) / 2))
	if doubt = max(steepest, 1-miss*pull) / scale; excess < 0 && doubt > 0 {
		doubt = 0
	}
	// Left to itself the likelihood would spend the network on the boards it already knows best.
	weight := float32(math.Sqrt(float64(scale)))
	return weight * gainSeeds * pull / scale, weight * doubt
}

// policySlopes differentiates the negative log of the chance that the policy gives the best moves.
func (s *Sample) policySlopes(t *trace, dst []float32) {
	if s.Best == 0 {
		return
	}
	const widest = 30 * sumOne // keeps the odds within a float
	var all, best float32
	for moves := s.Board.Sowable(); moves != 0; moves = moves.Rest() {
		pit := moves.First()
		dst[pit] = float32(math.Exp(float64(max(-widest, min(widest, t.middle[narrow+pit]))) / sumOne))
		all, best = all+dst[pit], best+dst[pit]*float32(s.Best>>pit&1)
	}
	for pit, odds := range dst {
		dst[pit] = policyWeight * (odds/all - odds*float32(s.Best>>pit&1)/best)
	}
}
