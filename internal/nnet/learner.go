package nnet

import (
	"math"
	"math/rand/v2"

	"example.com/oware/internal/board"
)

// Learner is a Network in floating point, which gradient descent can train.
// Its fields are exported for checkpoints.
type Learner struct {
	Input [inputs][topCount + 1][hidden]float32
	// Output weights are the sum of a shared part and the phase's own, so that
	// every phase learns from the others.
	Shared [hidden]float32
	Output [phases][hidden]float32
}

// outputPace slows the output layer, which every sample updates, against the
// input columns, each of which few samples touch.
const outputPace = 0.05

// NewLearner returns a learner with small random weights.
func NewLearner(rng *rand.Rand) *Learner {
	l := new(Learner)
	for input := range l.Input {
		for seeds := range l.Input[input] {
			for unit := range hidden {
				l.Input[input][seeds][unit] = 0.03 * float32(rng.NormFloat64())
			}
		}
	}
	for unit := range hidden {
		l.Shared[unit] = 0.1 * float32(1-2*(unit%2))
	}
	return l
}

// Learn takes one step of gradient descent on a board. slope is given the
// present output, and returns the derivative of the loss there.
func (l *Learner) Learn(b board.Board, rate float32, slope func(output float32) float32) {
	own, opp := b.Words()
	var columns [inputs]*[hidden]float32
	var units, change [hidden]float32
	for input := range columns {
		columns[input] = &l.Input[input][min(count(own, opp, input), topCount)]
		accumulate(&units, columns[input])
	}
	// Listing the active units without a branch avoids a misprediction on each.
	var active [hidden]uint16
	actives := uint32(0)
	for unit, v := range &units {
		active[actives%hidden] = uint16(unit)
		actives += ^math.Float32bits(v) >> 31
	}
	out := &l.Output[phase(b)]
	var output float32
	for _, unit := range active[:actives] {
		output += units[unit] * (l.Shared[unit] + out[unit])
	}
	step := -rate * slope(output)
	for _, unit := range active[:actives] {
		change[unit] = step * (l.Shared[unit] + out[unit])
		l.Shared[unit] += outputPace * step * units[unit]
		out[unit] += outputPace * step * units[unit]
	}
	for _, c := range columns {
		accumulate(c, &change)
	}
}

// Quantise writes the learner's weights, rounded, into n.
func (l *Learner) Quantise(n *Network) {
	for input := range n.input {
		for seeds := range n.input[input] {
			var c column
			for unit, w := range &l.Input[input][min(seeds, topCount)] {
				c[unit/lanes] |= uint64(round(w*inputScale, inputBias)+inputBias) << (16 * (unit % lanes))
			}
			n.input[input][seeds] = c
		}
	}
	for phase := range n.output {
		for unit, w := range &l.Output[phase] {
			n.output[phase][unit] = int16(round((w+l.Shared[unit])*outputScale, math.MaxInt16))
		}
	}
}

func round(w float32, limit float64) int {
	return int(max(-limit, min(limit, math.Round(float64(w)))))
}
