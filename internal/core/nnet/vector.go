package nnet

import "math"

// This file holds the learner's arithmetic on whole rows of floats.

// A term is a multiple of the row that begins at an offset.
type term struct {
	offset int32
	factor float32
}

// combine sets dst, whose length is a multiple of 16, to a sum of terms.
func combine(dst, rows []float32, terms []term) {
	if useAVX2 {
		combineAVX2(dst, rows, terms)
	} else {
		combineGeneric(dst, rows, terms)
	}
}

func combineGeneric(dst, rows []float32, terms []term) {
	clear(dst)
	for _, t := range terms {
		for i, v := range rows[t.offset:][:len(dst)] {
			dst[i] += t.factor * v
		}
	}
}

const (
	// A unit's sum is pushed back from beyond this, before its byte can wrap.
	safeSum  = 88
	pushBack = 1.0 / 1024
)

// unitSlopes carries the loss's slopes back from the products to the units.
func unitSlopes(dst *[units]float32, sums *column, slopes *[products]float32) {
	if useAVX2 {
		unitSlopesAVX2(dst, sums, slopes)
	} else {
		unitSlopesGeneric(dst, sums, slopes)
	}
}

func unitSlopesGeneric(dst *[units]float32, sums *column, slopes *[products]float32) {
	for i, sum := range sums {
		dst[i] = pushBack * float32(sum-max(-safeSum, min(safeSum, sum)))
		if sum > 0 && sum <= unitOne {
			dst[i] += slopes[i/group*group/4+i%(group/2)/2] * float32(clipped[uint8(sums[i^group/2])]) / unitOne
		}
	}
}

// pace holds the settings of one step of Adam, with decoupled weight decay.
type pace struct {
	rate, keep, limit    float32 // the step's size, the share of a weight that does not decay, and its bound
	meanRate, squareRate float32
	leastSquare          float32
}

// descend takes a step on a row, whose length is a multiple of 8.
func descend(values, means, squares, slopes []float32, p *pace) {
	if useAVX2 {
		descendAVX2(values, means, squares, slopes, p)
	} else {
		descendGeneric(values, means, squares, slopes, p)
	}
}

func descendGeneric(values, means, squares, slopes []float32, p *pace) {
	for i := range values {
		means[i] += p.meanRate * (slopes[i] - means[i])
		squares[i] += p.squareRate * (slopes[i]*slopes[i] + p.leastSquare - squares[i])
		step := p.rate * means[i] / float32(math.Sqrt(float64(squares[i])))
		values[i] = max(-p.limit, min(p.limit, p.keep*values[i]-step))
	}
}

// roundColumn quantises the sum of two rows.
func roundColumn(dst *column, shared, own *[units]float32) {
	if useAVX2 {
		roundColumnAVX2(dst, shared, own)
	} else {
		roundColumnGeneric(dst, shared, own)
	}
}

func roundColumnGeneric(dst *column, shared, own *[units]float32) {
	for i := range dst {
		dst[i] = int8(max(math.MinInt8, min(math.MaxInt8, round((shared[i]+own[i])*unitOne))))
	}
}

// round relies on addition's own rounding, to even, and is right below 2²².
func round(x float32) int32 {
	const noFraction = 3 << 22
	return int32(float32(float32(x)+noFraction) - noFraction)
}
