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
	descend(w.Values[offset:][:len(slopes)], w.Means[offset:], w.Squares[offset:], slopes, p)
}

// A layer joins each of its inputs to each of its units.
type layer struct {
	Inputs, Units   int
	Weights, Biases weights // a row of weights for each unit
}

func newLayer(inputs, units int, gain float64, rng *rand.Rand) layer {
	l := layer{inputs, units, newWeights(inputs * units), newWeights(wide)}
	for i := range l.Weights.Values {
		l.Weights.Values[i] = float32(gain * rng.NormFloat64() / math.Sqrt(float64(inputs)))
	}
	return l
}

func (l *layer) weight(unit, input int, one float32) int32 {
	return round(l.Weights.Values[unit*l.Inputs+input] * one)
}

func (l *layer) bias(unit int, one float32) int32 { return int32(l.Biases.Values[unit] * one) }

// slopeInputs carries one sample's slopes back from the layer's units to its inputs.
func (l *layer) slopeInputs(dst, unitSlopes []float32) {
	var terms [wide]term
	n := 0
	for unit, slope := range unitSlopes {
		terms[n%wide] = term{int32(unit * l.Inputs), slope}
		n += nonZero(slope)
	}
	combine(dst, l.Weights.Values, terms[:n])
}

// nonZero counts without a branch, which would be mispredicted half the time.
func nonZero(x float32) int { return int((uint64(math.Float32bits(x)<<1) + math.MaxUint32) >> 32) }

// A tape holds a layer's inputs and its units' slopes, for each sample of a batch.
type tape struct {
	inputs, slopes []float32
	terms          []term
}

func (t *tape) clear() { t.inputs, t.slopes = t.inputs[:0], t.slopes[:0] }

func (t *tape) add(inputs, slopes []float32) {
	t.inputs, t.slopes = append(t.inputs, inputs...), append(t.slopes, slopes...)
}

// learn takes a step on a tape's samples.
func (l *layer) learn(t *tape, p pace) {
	var row [products]float32
	var biases [wide]float32
	samples := len(t.slopes) / l.Units
	if len(t.terms) < samples {
		t.terms = make([]term, samples)
	}
	for unit := range l.Units {
		n, total := 0, float32(0)
		for s := range samples {
			slope := t.slopes[s*l.Units+unit]
			t.terms[n] = term{int32(s * l.Inputs), slope}
			n, total = n+nonZero(slope), total+slope
		}
		biases[unit] = total
		combine(row[:l.Inputs], t.inputs, t.terms[:n])
		l.Weights.step(unit*l.Inputs, row[:l.Inputs], &p)
	}
	p.keep, p.limit = 1, biasLimit
	l.Biases.step(0, biases[:], &p)
}
