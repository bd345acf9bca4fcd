package nnet

import (
	"math"
	"math/rand/v2"

	"example.com/oware/internal/system/machine"
)

// weights are parameters in floating point, with Adam's running means of their
// slopes and of the slopes' squares.
type weights struct{ Values, Means, Squares []float32 }

func newWeights(n int) weights {
	all := machine.MakeInHugePages[float32](3 * n)
	return weights{all[:n], all[n : 2*n], all[2*n:]}
}

// step descends on the weights from an offset, as many as there are slopes.
func (w *weights) step(offset int, slopes []float32, p *pace) {
	vectors.descend(w.Values[offset:][:len(slopes)], w.Means[offset:], w.Squares[offset:], slopes, p)
}

// A layer joins each of its inputs to each of its units.
type layer struct {
	Inputs, Units   int
	Weights, Biases weights // a row of weights for each unit
}

// widest is the most units in a layer.
const widest = max(first, second)

func newLayer(inputs, units int) layer {
	return layer{inputs, units, newWeights(inputs * units), newWeights(widest)}
}

func (l *layer) randomise(gain float64, rng *rand.Rand) {
	for i := range l.Weights.Values {
		l.Weights.Values[i] = float32(gain * rng.NormFloat64() / math.Sqrt(float64(l.Inputs)))
	}
}

// chunk is how many samples go through a head together: few enough for the fastest cache.
const chunk = 32

// A tape holds what goes into a layer and what comes back from it for a chunk of
// samples, a row each, and adds up the slopes of its weights over a batch.
type tape struct {
	inputs, inputSlopes [chunk * products]float32
	weightSlopes        [widest * products]float32
	biasSlopes          [widest]float32
}

// slopeBack carries a chunk's slopes from the layer's units to its weights and its inputs.
func (l *layer) slopeBack(t *tape, unitSlopes []float32) {
	clear(t.inputSlopes[:chunk*l.Inputs])
	vectors.multiply(t.inputSlopes[:chunk*l.Inputs], unitSlopes, l.Weights.Values, shape{l.Inputs, l.Units, l.Units, 1})
	vectors.multiply(t.weightSlopes[:l.Units*l.Inputs], unitSlopes, t.inputs[:], shape{l.Inputs, chunk, 1, l.Units})
	for unit := range l.Units {
		var sum float32
		for at := unit; at < chunk*l.Units; at += 2 * l.Units {
			sum += unitSlopes[at] + unitSlopes[at+l.Units]
		}
		t.biasSlopes[unit] += sum
	}
}

// learn takes a step on a tape's sums, and clears them.
func (l *layer) learn(t *tape, p pace) {
	l.Weights.step(0, t.weightSlopes[:l.Units*l.Inputs], &p)
	p.keep, p.limit = 1, biasLimit
	l.Biases.step(0, t.biasSlopes[:], &p)
	clear(t.weightSlopes[:])
	clear(t.biasSlopes[:])
}
