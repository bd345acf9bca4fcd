package nnet

import (
	"math/rand/v2"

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
	Heads       [phases][3]layer

	network *Network
	tapes   [3]tape
	slopes  []float32                    // of each sample's units
	users   [pits * columnsPerPit][]term // the samples that chose each column
}

const (
	// Weights stay within these, so that they fit their integers.
	columnLimit, firstLimit, laterLimit, biasLimit = 3, 127.0 / firstOne, 8, 30
	// Decay is in steps of the learning rate.
	sharedDecay, ownDecay = 0.002, 0.02
)

// NewLearner returns a learner with small random weights.
func NewLearner(rng *rand.Rand) *Learner {
	l := &Learner{Shared: newWeights(pits * (topCount + 1) * units), Own: newWeights(pits * columnsPerPit * units)}
	for i := range l.Shared.Values {
		l.Shared.Values[i] = 0.25/pits + 0.05*float32(rng.NormFloat64())
	}
	seed := rng.Uint64()
	for phase := range l.Heads {
		alike := rand.New(rand.NewPCG(seed, 0)) // so that the heads begin by asking the same of the columns
		h := [...]layer{newLayer(products, middle, 1, alike), newLayer(narrow, wide, 1, alike), newLayer(wide, outputs, 0.5, alike)}
		clear(h[0].Weights.Values[narrow*products:])
		h[2].Biases.Values[1] = 2
		l.Heads[phase] = h
	}
	return l
}

// Network returns a copy of the network as it stands.
func (l *Learner) Network() *Network {
	n := newNetwork()
	for shared := range pits * (topCount + 1) {
		l.roundColumns(n, shared)
	}
	for phase := range l.Heads {
		l.roundHead(n, phase)
	}
	return n
}

// Learn takes one step of gradient descent on a batch of samples.
func (l *Learner) Learn(batch []Sample, rate float32) {
	if l.network == nil {
		l.network = l.Network()
	}
	if len(l.slopes) < len(batch)*units {
		l.slopes = machine.MakeInHugePages[float32](len(batch) * units)
	}
	p := pace{rate: rate, keep: 1 - rate*sharedDecay, meanRate: 0.1, squareRate: 0.005, leastSquare: 1e-3}
	for phase := range l.Heads {
		l.learnHead(phase, batch, p)
	}
	p.limit = columnLimit
	for shared := range pits * (topCount + 1) {
		l.learnColumns(shared, p)
	}
}

func (l *Learner) learnHead(at int, batch []Sample, p pace) {
	var t trace
	layers := &l.Heads[at]
	for i := range batch {
		if s := &batch[i]; phase(s.Board) == at {
			l.network.run(s.Board, &t)
			l.slopeBack(layers, s, &t, (*[units]float32)(l.slopes[i*units:]))
			for pit, c := range t.columns[:pits] {
				users := &l.users[pit*columnsPerPit+int(c)]
				*users = append(*users, term{int32(i * units), 1})
			}
		}
	}
	for i := range layers {
		if p.limit = laterLimit; i == 0 {
			p.limit = firstLimit
		}
		layers[i].learn(&l.tapes[i], p)
		l.tapes[i].clear()
	}
	l.roundHead(l.network, at)
}

// slopeBack tapes a sample's way through the head, and sets dst to its units' slopes.
func (l *Learner) slopeBack(layers *[3]layer, s *Sample, t *trace, dst *[units]float32) {
	var inputs, productSlopes [products]float32
	var wideSlopes [wide]float32
	var middleSlopes [middle]float32
	outputSlopes := middleSlopes[shortCuts:]
	outputSlopes[0], outputSlopes[1] = s.valueSlopes(t)
	s.policySlopes(t, middleSlopes[narrow:][:board.RowPits])

	rectified := func(i int, inputsOf []int16, unitSlopes, inputSlopes []float32) {
		layers[i].slopeInputs(inputSlopes, unitSlopes)
		for n, v := range inputsOf {
			inputs[n] = float32(v) * (1.0 / hiddenOne)
			inputSlopes[n] *= float32(uint32(-int32(v)) >> 31) // 0 where the unit is off
		}
		l.tapes[i].add(inputs[:len(inputsOf)], unitSlopes)
	}
	rectified(2, t.wide[:], outputSlopes, wideSlopes[:])
	rectified(1, t.narrow[:], wideSlopes[:], middleSlopes[:narrow])

	for n, v := range &t.products {
		inputs[n] = productValues[v]
	}
	l.tapes[0].add(inputs[:], middleSlopes[:])
	layers[0].slopeInputs(productSlopes[:], middleSlopes[:])
	unitSlopes(dst, &t.units, &productSlopes)
}

var productValues = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(i) / productOne
	}
	return table
}()

// learnColumns takes a step on those columns of one pit and count that the batch used.
func (l *Learner) learnColumns(shared int, p pace) {
	var slopes [(contexts + 1) * units]float32
	used := make([]term, 0, contexts)
	own := p
	own.keep = 1 - p.rate*ownDecay
	for c := shared * contexts; c < (shared+1)*contexts; c++ {
		if users := l.users[c]; len(users) > 0 {
			row := slopes[len(used)*units:][:units]
			combine(row, l.slopes, users)
			l.Own.step(c*units, row, &own)
			used, l.users[c] = append(used, term{int32(len(used) * units), 1}), users[:0]
		}
	}
	if len(used) > 0 {
		total := slopes[contexts*units:]
		combine(total, slopes[:], used)
		l.Shared.step(shared*units, total, &p)
		l.roundColumns(l.network, shared)
	}
}

func (l *Learner) roundColumns(n *Network, shared int) {
	for c := shared * contexts; c < (shared+1)*contexts; c++ {
		roundColumn(&n.columns[c], (*[units]float32)(l.Shared.Values[shared*units:]), (*[units]float32)(l.Own.Values[c*units:]))
	}
}

func (l *Learner) roundHead(n *Network, phase int) {
	h, layers := &n.heads[phase], &l.Heads[phase]
	for unit := range middle {
		h.FirstBias[unit] = layers[0].bias(unit, sumOne)
		for input := range products {
			h.First[input/4][unit][input%4] = int8(layers[0].weight(unit, input, firstOne))
		}
	}
	for unit := range wide {
		h.SecondBias[unit] = layers[1].bias(unit, hiddenOne*weightOne)
		for input := range narrow {
			h.Second[input/2][unit][input%2] = int16(layers[1].weight(unit, input, weightOne))
		}
	}
	for unit := range outputs {
		h.ThirdBias[unit] = layers[2].bias(unit, hiddenOne*weightOne)
		for input := range wide {
			h.Third[unit][input] = int16(layers[2].weight(unit, input, weightOne))
		}
	}
}
