// Package nnet evaluates boards with small integer networks, and learns them.
//
// A network has fourteen one-hot inputs (the seeds in each pit and store),
// one layer of ReLU units, and an output chosen by the seeds left in play. The
// layer is summed afresh for each board: a sowing changes too many inputs for
// incremental updates to pay.
package nnet

import "example.com/oware/internal/board"

const (
	hidden    = 256
	rowInputs = board.RowPits + 1
	inputs    = 2 * rowInputs
	// Counts from here up share their weights: they are too rare to learn apart.
	topCount      = 31
	seedsPerPhase = 4
	phases        = board.Seeds/seedsPerPhase + 1

	// One is the evaluation that stands for a network output of 1.
	One = 256

	inputScale  = 256
	outputShift = 10
	outputScale = 1 << outputShift

	// Input weights are stored plus inputBias. None is then negative and
	// fourteen cannot overflow 16 bits, so that plain 64-bit additions sum four
	// units at once, and a saturating subtraction of the biases is the ReLU.
	inputBias = 2048
	lanes     = 4
)

// A column holds the biased weights from one input value to every unit.
type column [hidden / lanes]uint64

// Network is a quantised network. It is safe for concurrent use.
type Network struct {
	input  [inputs][board.Seeds + 1]column
	output [phases][hidden]int16
}

// Pair is the two networks that an engine needs.
type Pair struct {
	// Outcome gives the log-odds that the side to move wins.
	Outcome Network
	// Margin gives the seeds that the mover will take less those the opponent
	// will, in units of MarginSeeds. It is given boards without their stores.
	Margin Network
}

// MarginSeeds is the number of seeds in a Margin output of 1.
const MarginSeeds = 2

// Evaluate returns the network's output for the side to move, times One.
func (n *Network) Evaluate(b board.Board) int {
	own, opp := b.Words()
	return int(forward(&n.input, &n.output[phase(b)], own, opp) >> outputShift)
}

func phase(b board.Board) int { return b.InPlay() / seedsPerPhase }

// count returns the seeds at one of the fourteen inputs.
func count(own, opp uint64, input int) int {
	if input >= rowInputs {
		own, input = opp, input-rowInputs
	}
	return int(uint8(own >> (8 * input)))
}
