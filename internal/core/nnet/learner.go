package nnet

import (
	"math/rand/v2"
	"slices"

	"example.com/oware/internal/core/board"
	"example.com/oware/internal/system/machine"
)

// Learner holds a Network's weights in floating point, for gradient descent.
// It judges boards with the rounded network, and so learns to live with the
// rounding. Its fields are exported for checkpoints.
type Learner struct {
	// A column is the sum of a part for its pit and count, and a part for its
	// context, so that rare contexts learn from the others.
	Shared, Own weights
	Heads       [heads][3]layer

	network *Network
	byHead  [heads][]Sample
	*bench
}

// A bench is what a Learner works with during a step.
type bench struct {
	columns      columnTape // first, since it has to be aligned
	tapes        [3]tape
	traces       [chunk]trace
	outputSlopes [chunk * outputs]float32
	odds         [256]float32
}

const (
	counts = pits * (topCount + 1)
	// Weights stay within these, so that they fit their integers.
	columnLimit, firstLimit, laterLimit, biasLimit = 3, 127.0 / firstOne, 8, 30
	// Decay is in steps of the learning rate.
	sharedDecay, ownDecay = 0.002, 0.02
)

func emptyLearner() *Learner {
	l := &Learner{Shared: newWeights(counts * units), Own: newWeights(counts * contexts * units)}
	for h := range l.Heads {
		l.Heads[h] = [...]layer{newLayer(products, first), newLayer(first, second), newLayer(second, outputs)}
	}
	return l
}

// NewLearner returns a learner with small random weights.
func NewLearner(rng *rand.Rand) *Learner {
	l := emptyLearner()
	for i := range l.Shared.Values {
		l.Shared.Values[i] = 0.25/pits + 0.05*float32(rng.NormFloat64())
	}
	seed := rng.Uint64()
	for _, h := range &l.Heads {
		alike := rand.New(rand.NewPCG(seed, 0)) // so that the heads begin by asking the same of the columns
		for i, gain := range []float64{1, 1, 0.5} {
			h[i].randomise(gain, alike)
		}
		clear(h[0].Weights.Values[shortCuts*products:])
		h[2].Biases.Values[doubtOutput] = 2
	}
	return l
}

// Learn takes one step of gradient descent on a batch of samples.
func (l *Learner) Learn(batch []Sample, rate float32) {
	if l.bench == nil {
		l.network, l.bench = l.Network(), &machine.MakeInHugePages[bench](1)[0]
		l.odds = oddsOfLogits()
	}
	for _, s := range batch {
		l.byHead[s.head] = append(l.byHead[s.head], s)
	}
	p := pace{rate: rate, keep: 1 - rate*sharedDecay, meanRate: 0.1, squareRate: 0.005, leastSquare: 1e-3}
	for h, samples := range &l.byHead {
		for some := range slices.Chunk(samples, chunk) {
			l.slopeBack(h, some)
		}
		if len(samples) > 0 {
			l.learnHead(h, p)
		}
		l.byHead[h] = samples[:0]
	}
	l.columns.flush()
	p.limit = columnLimit
	for count := range counts {
		l.learnColumns(count, p)
	}
}

// slopeBack takes some samples through a head and back to their columns.
func (l *Learner) slopeBack(h int, samples []Sample) {
	layers, tapes := &l.Heads[h], &l.tapes
	for i := range samples {
		l.network.run(samples[i].Board(), h, &l.traces[i])
	}
	clear(l.outputSlopes[len(samples)*outputs:])
	for i := range samples {
		s, t, slopes := &samples[i], &l.traces[i], (*[outputs]float32)(l.outputSlopes[i*outputs:])
		s.policySlopes(t, &l.odds, (*[board.RowPits]float32)(slopes[:]))
		slopes[gainOutput], slopes[doubtOutput] = s.valueSlopes(t)
		vectors.fromBytes(tapes[0].inputs[i*products:], t.products[:], 1.0/productOne)
		vectors.fromWords(tapes[1].inputs[i*first:], t.first[:], 1.0/hiddenOne)
		vectors.fromWords(tapes[2].inputs[i*second:], t.second[:], 1.0/hiddenOne)
	}

	slopes := l.outputSlopes[:]
	for i := 2; i > 0; i-- {
		layers[i].slopeBack(&tapes[i], slopes)
		slopes = tapes[i].inputSlopes[:chunk*layers[i].Inputs]
		vectors.gate(slopes, tapes[i].inputs[:])
	}
	for i := range samples {
		for o, slope := range l.outputSlopes[i*outputs:][:outputs] {
			slopes[i*first+shortCuts+o] += slope
		}
	}
	layers[0].slopeBack(&tapes[0], slopes)

	for i := range samples {
		l.columns.add(&l.traces[i], (*[products]float32)(tapes[0].inputSlopes[i*products:]))
	}
}

func (l *Learner) learnHead(h int, p pace) {
	for i, limit := range [...]float32{firstLimit, laterLimit, laterLimit} {
		p.limit = limit
		l.Heads[h][i].learn(&l.tapes[i], p)
	}
	l.roundHead(l.network, h)
}

// learnColumns takes a step on those columns of one pit and count that the batch used.
func (l *Learner) learnColumns(count int, p pace) {
	var total row
	own, used := p, false
	own.keep = 1 - p.rate*ownDecay
	for c := count * contexts; c < (count+1)*contexts; c++ {
		if l.columns.used[c] {
			l.Own.step(c*units, l.columns.sums[c].row[:], &own)
			vectors.drain(&total, &l.columns.sums[c].row)
			used, l.columns.used[c] = true, false
		}
	}
	if used {
		l.Shared.step(count*units, total[:], &p)
		l.roundColumns(l.network, count)
	}
}
