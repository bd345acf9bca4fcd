package nnet

// BatchSize is a number of samples that Learn takes with no waste: two full blocks.
const BatchSize = 2 * (block - 1)

// A columnTape adds up the slopes of each column over a batch.
type columnTape struct {
	slopes packedSlopes // of the samples in hand, from the second: the first stays zero, and pads the runs
	sums   [allColumns]columnSlopes
	used   [allColumns]bool

	held    int
	chosen  [block][pits]uint16
	choices [allColumns]int32
	runs    [allColumns + runsAhead]run
	samples [pits * (block + columnsPerPit)]uint16
}

// add takes a sample's way through the network, and the slopes of its products.
func (t *columnTape) add(through *trace, productSlopes *[products]float32) {
	if t.held == block-1 {
		t.flush()
	}
	t.held++
	vectors.unitSlopes(&t.slopes, t.held, &through.units, productSlopes)
	for pit, c := range through.columns[:pits] {
		c += uint16(pit * columnsPerPit)
		t.chosen[t.held][pit] = c
		t.choices[c]++
	}
}

// flush sorts the samples in hand by their columns, and adds them to the sums.
func (t *columnTape) flush() {
	runs, next, length := t.runs[:0], &t.choices, int32(0)
	for c, n := range &t.choices {
		if n > 0 {
			n += n % 2
			runs, t.used[c] = append(runs, run{uint16(c), uint16(n)}), true
			next[c], length = length, length+n
			t.samples[length-1] = 0
		}
	}
	for sample := 1; sample <= t.held; sample++ {
		for _, c := range &t.chosen[sample] {
			t.samples[next[c]] = uint16(sample)
			next[c]++
		}
	}
	for at := 0; at < bands && t.held > 0; at++ {
		vectors.gather(&t.sums, at, &t.slopes[at], runs, t.samples[:])
	}
	t.held = 0
	clear(t.choices[:])
}
