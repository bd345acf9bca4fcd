package nnet

import "math"

// This file holds the learner's arithmetic on whole rows of floats.

// Learning waits on memory more than on arithmetic. So the columns' slopes are added up one
// band of units at a time, which fits the cache, and until then are kept as halves of floats.
const (
	band, bands = 32, units / band
	// block is how many samples are added at once.
	block     = 1 << 13
	runsAhead = 8
)

// A packedBand has the high half of a float for each unit of a band.
type packedBand [band]uint16

// packedSlopes holds the slopes of each sample's units.
type packedSlopes [bands][block]packedBand

// A row has a float for each unit: in each band the even units, then the odd, as a packedBand is unpacked.
type row [units]float32

func placeOf(unit int) int { return unit - unit%band + unit%2*band/2 + unit%band/2 }

// columnSlopes is padded, or one band of all the columns would compete for the same few places in the cache.
type columnSlopes struct {
	row row
	_   [band]float32
}

// A run says how many of the next samples in a list, an even number, chose a column.
type run struct{ column, samples uint16 }

// A shape describes a product of matrices, by the length of the result's rows, the terms
// in each sum, and the steps through the left matrix from row to row and from term to term.
type shape struct{ width, terms, rowStep, termStep int }

// pace holds the settings of one step of Adam, with decoupled weight decay.
type pace struct {
	rate, keep, limit    float32 // the step's size, the share of a weight that does not decay, and its bound
	meanRate, squareRate float32
	leastSquare          float32
}

// arithmetic is one processor's way of doing it. Lengths are multiples of 32.
type arithmetic struct {
	fromBytes func(dst []float32, values []uint8, scale float32)
	fromWords func(dst []float32, values []int16, scale float32)
	// multiply adds left times right to dst, which has a multiple of four rows.
	multiply func(dst, left, right []float32, s shape)
	// gate clears the slopes of the units that are off.
	gate func(slopes, values []float32)
	// unitSlopes carries the loss's slopes back from the products to the units.
	unitSlopes func(dst *packedSlopes, sample int, sums *column, slopes *[products]float32)
	// gather adds to each run's column the slopes of its samples, in one band.
	gather func(dst *[allColumns]columnSlopes, at int, slopes *[block]packedBand, runs []run, samples []uint16)
	// drain adds a row to a total, and clears it.
	drain       func(total, from *row)
	descend     func(values, means, squares, slopes []float32, p *pace)
	roundColumn func(dst *column, shared, own *row)
}

func plainArithmetic() *arithmetic {
	return &arithmetic{toFloats[uint8], toFloats[int16], multiply, gate, unitSlopes, gather, drain, descend, roundColumn}
}

var vectors = arithmetics()[0]

func toFloats[T uint8 | int16](dst []float32, values []T, scale float32) {
	for i, v := range values {
		dst[i] = float32(v) * scale
	}
}

func multiply(dst, left, right []float32, s shape) {
	for r := range len(dst) / s.width {
		for term := range s.terms {
			for i, v := range right[term*s.width:][:s.width] {
				dst[r*s.width+i] += left[r*s.rowStep+term*s.termStep] * v
			}
		}
	}
}

func gate(slopes, values []float32) {
	for i := range slopes {
		slopes[i] *= min(1, values[i]*hiddenOne)
	}
}

const (
	// A unit's sum is pushed back from beyond this, before its byte can wrap.
	safeSum     = 88
	perPushBack = 1024
)

func unitSlopes(dst *packedSlopes, sample int, sums *column, slopes *[products]float32) {
	for i, sum := range sums {
		slope := float32(sum-max(-safeSum, min(safeSum, sum))) / perPushBack
		if sum > 0 && sum <= unitOne {
			slope += slopes[i/group*group/4+i%(group/2)/2] * float32(clipped[uint8(sums[i^group/2])]) / unitOne
		}
		dst[i/band][sample][i%band] = uint16(math.Float32bits(slope) >> 16)
	}
}

func gather(dst *[allColumns]columnSlopes, at int, slopes *[block]packedBand, runs []run, samples []uint16) {
	for _, r := range runs {
		for _, sample := range samples[:r.samples] {
			for unit, half := range &slopes[sample] {
				dst[r.column].row[at*band+placeOf(unit)] += math.Float32frombits(uint32(half) << 16)
			}
		}
		samples = samples[r.samples:]
	}
}

func drain(total, from *row) {
	for i, v := range from {
		total[i], from[i] = total[i]+v, 0
	}
}

func descend(values, means, squares, slopes []float32, p *pace) {
	for i := range values {
		means[i] += p.meanRate * (slopes[i] - means[i])
		squares[i] += p.squareRate * (slopes[i]*slopes[i] + p.leastSquare - squares[i])
		step := p.rate * means[i] / float32(math.Sqrt(float64(squares[i])))
		values[i] = max(-p.limit, min(p.limit, p.keep*values[i]-step))
	}
}

func roundColumn(dst *column, shared, own *row) {
	for unit := range dst {
		dst[unit] = int8(max(math.MinInt8, min(math.MaxInt8, round((shared[placeOf(unit)]+own[placeOf(unit)])*unitOne))))
	}
}
