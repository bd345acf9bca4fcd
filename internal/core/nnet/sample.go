package nnet

import (
	"encoding/binary"
	"math"

	"example.com/oware/internal/core/board"
)

// Sample is a board's pits and what the network should say of them. It is small, since training holds hundreds of millions.
type Sample struct {
	Pits [pits]uint8
	Gain int16 // times Seed
	// Best has a bit for each pit that is a best move. With none, the policy learns nothing.
	Best uint8
	head uint8
}

// NewSample returns a sample of a board under some rules, with no gain and no best move yet.
func NewSample(b board.Board, rules board.MoveRules) Sample {
	var words [board.RowPits + 8]byte
	own, opp := b.Words()
	binary.LittleEndian.PutUint64(words[:], own)
	binary.LittleEndian.PutUint64(words[board.RowPits:], opp)
	return Sample{Pits: [pits]uint8(words[:]), head: uint8(headOf(b, rules.SinglesLast))}
}

// Board returns the sample's pits, with empty stores.
func (s *Sample) Board() board.Board {
	const spare = 8 * (8 - board.RowPits)
	return board.FromWords(binary.LittleEndian.Uint64(s.Pits[:])<<spare>>spare, binary.LittleEndian.Uint64(s.Pits[pits-8:])>>spare)
}

// Miss returns by how many seeds a network's gain is above the sample's.
func (s *Sample) Miss(n *Network) float32 {
	var t trace
	n.run(s.Board(), int(s.head), &t)
	return s.miss(&t)
}

func (s *Sample) miss(t *trace) float32 {
	return float32(t.outputs[gainOutput])*(1.0*gainSeeds/sumOne) - float32(s.Gain)*(1.0/Seed)
}

// policyWeight is the policy's share of the loss, against 1 for the gain and its doubt.
const policyWeight = 0.4

// valueSlopes differentiates, by the two outputs, the negative log-likelihood of
// the sample's gain under a logistic distribution.
func (s *Sample) valueSlopes(t *trace) (gain, doubt float32) {
	const steepest = -4 // or a surprise on a board thought sure would swamp the batch
	scale := leastDoubt + float32(max(0, t.outputs[doubtOutput]))*(1.0/sumOne)
	miss := s.miss(t) / scale
	pull := roughTanh(miss / 2)
	if doubt = max(steepest, 1-miss*pull); t.outputs[doubtOutput] < 0 && doubt > 0 {
		doubt = 0
	}
	// Left to itself the likelihood, whose slopes are over the scale, would spend the network on the boards it already knows best.
	weight := 1 / float32(math.Sqrt(float64(scale)))
	return weight * gainSeeds * pull, weight * doubt
}

func roughTanh(x float32) float32 {
	x = max(-3, min(3, x))
	return x * (27 + x*x) / (27 + 9*x*x)
}

// policySlopes differentiates the negative log of the chance that the policy gives the best moves.
func (s *Sample) policySlopes(t *trace, odds *[256]float32, dst *[board.RowPits]float32) {
	if *dst = [board.RowPits]float32{}; s.Best == 0 {
		return
	}
	var all, best float32
	for moves := s.Board().Sowable(); moves != 0; moves = moves.Rest() {
		pit := moves.First()
		dst[pit] = odds[uint8(t.policy[pit])]
		all, best = all+dst[pit], best+dst[pit]*float32(s.Best>>pit&1)
	}
	factors := [2]float32{policyWeight / all, policyWeight/all - policyWeight/best}
	for pit := range dst {
		dst[pit] *= factors[s.Best>>pit&1]
	}
}

// oddsOfLogits returns what each byte of a Policy stands for.
func oddsOfLogits() (odds [256]float32) {
	for i := range odds {
		odds[i] = float32(math.Exp(float64(int8(i)) / PolicyOne))
	}
	return odds
}
