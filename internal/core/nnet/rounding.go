package nnet

// This file goes between a Learner's floats and a Network's integers.

// Network returns a copy of the network as it stands.
func (l *Learner) Network() *Network {
	n := newNetwork()
	for count := range counts {
		l.roundColumns(n, count)
	}
	for h := range l.Heads {
		l.roundHead(n, h)
	}
	return n
}

// LearnerOf returns a learner that goes on from a network.
func LearnerOf(n *Network) *Learner {
	l := emptyLearner()
	for c := range n.columns {
		for unit, weight := range &n.columns[c] {
			l.Own.Values[c*units+placeOf(unit)] = float32(weight) / unitOne
			l.Shared.Values[c/contexts*units+placeOf(unit)] += float32(weight) / unitOne / contexts
		}
	}
	for i := range l.Own.Values {
		l.Own.Values[i] -= l.Shared.Values[i/units/contexts*units+i%units]
	}
	for i, layers := range &l.Heads {
		h := &n.heads[i]
		layers[0].take(firstOne, sumOne, h.FirstBias[:], func(unit, input int) int16 { return int16(h.First[input/4][unit][input%4]) })
		layers[1].take(weightOne, hiddenOne*weightOne, h.SecondBias[:], func(unit, input int) int16 { return h.Second[input/2][unit][input%2] })
		layers[2].take(weightOne, hiddenOne*weightOne, h.ThirdBias[:], func(unit, input int) int16 { return h.Third[input/2][unit][input%2] })
	}
	return l
}

func (l *layer) take(one, biasOne float32, biases []int32, weight func(unit, input int) int16) {
	for unit, bias := range biases {
		l.Biases.Values[unit] = float32(bias) / biasOne
		for input := range l.Inputs {
			l.Weights.Values[unit*l.Inputs+input] = float32(weight(unit, input)) / one
		}
	}
}

func (l *layer) give(one, biasOne float32, biases []int32, weight func(unit, input int, value int32)) {
	for unit := range biases {
		biases[unit] = int32(l.Biases.Values[unit] * biasOne)
		for input, value := range l.Weights.Values[unit*l.Inputs:][:l.Inputs] {
			weight(unit, input, round(value*one))
		}
	}
}

func (l *Learner) roundHead(n *Network, i int) {
	h, layers := &n.heads[i], &l.Heads[i]
	layers[0].give(firstOne, sumOne, h.FirstBias[:], func(unit, input int, v int32) { h.First[input/4][unit][input%4] = int8(v) })
	layers[1].give(weightOne, hiddenOne*weightOne, h.SecondBias[:], func(unit, input int, v int32) { h.Second[input/2][unit][input%2] = int16(v) })
	layers[2].give(weightOne, hiddenOne*weightOne, h.ThirdBias[:], func(unit, input int, v int32) { h.Third[input/2][unit][input%2] = int16(v) })
}

func (l *Learner) roundColumns(n *Network, count int) {
	for c := count * contexts; c < (count+1)*contexts; c++ {
		vectors.roundColumn(&n.columns[c], (*row)(l.Shared.Values[count*units:]), (*row)(l.Own.Values[c*units:]))
	}
}

// round relies on addition's own rounding, to even, and is right below 2²².
func round(x float32) int32 {
	const noFraction = 3 << 22
	return int32(float32(float32(x)+noFraction) - noFraction)
}
