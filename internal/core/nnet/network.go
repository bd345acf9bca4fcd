// Package nnet judges boards with a small integer network, and learns it.
//
// The network sees the pits alone, since what can still be won does not depend
// on the stores. Each pit selects a column of weights; the columns' sums are
// multiplied in pairs; and a head of three layers, chosen by the seeds in play,
// reads the products. All is computed afresh for each board: a sowing changes
// too many pits for incremental updates to pay.
package nnet

import "example.com/oware/internal/core/board"

const (
	pits = 2 * board.RowPits
	// Counts from here up share their weights: they are too rare to learn apart.
	topCount = 25
	// A pit's context is what its sowing would meet: 0, 1, 2 or more seeds in
	// the landing pit, and none, 1 or 2, or more in the pit before that.
	landings, neighbours = 4, 3
	contexts             = landings * neighbours
	columnsPerPit        = (topCount + 1) * contexts
	allColumns           = pits * columnsPerPit

	units = 512
	// Of each group of units, the first half is multiplied by the second, and
	// neighbouring products are added.
	group    = 64
	products = units / 4

	// The head's layers. The last units of the first are also added straight to the outputs.
	first, second = 32, 32
	shortCuts     = first - outputs

	// The outputs are a logit for each move, the gain and its doubt.
	gainOutput, doubtOutput = board.RowPits, board.RowPits + 1
	outputs                 = board.RowPits + 2

	// There is a head for every two seeds in play. A game in which single seeds
	// wait has heads of its own, but fewer, as fewer of its games are played.
	seedsPerHead, seedsPerOtherHead = 2, 6
	usualHeads                      = board.Seeds / seedsPerHead
	heads                           = usualHeads + board.Seeds/seedsPerOtherHead
)

// What stands for 1 at each stage. Units are summed in bytes, which wrap
// beyond ±4; the learner keeps them away from there.
const (
	unitOne    = 32
	productOne = 64
	firstOne   = 64 // the head's first weights
	sumOne     = productOne * firstOne
	hiddenOne  = 256
	weightOne  = 1 << weightShift // the head's later weights

	productShift = 4 // from unitOne² to productOne
	hiddenShift  = 4 // from sumOne to hiddenOne
	policyShift  = 8 // from sumOne to PolicyOne
	weightShift  = 10
	outputShift  = 6 // from hiddenOne times weightOne to sumOne
)

const (
	// Seed stands for one seed in a Judgement.
	Seed = 128
	// PolicyOne stands for a logit of 1 in a Policy.
	PolicyOne = sumOne >> policyShift

	gainSeeds  = 4 // in a first output of 1
	leastDoubt = 0.25
)

type column [units]int8

// head's weights are laid out as the vector instructions take them: a few
// neighbouring inputs, for each unit in turn.
type head struct {
	First      [products / 4][first][4]int8
	FirstBias  [first]int32
	Second     [first / 2][second][2]int16
	SecondBias [second]int32
	Third      [second / 2][outputs][2]int16
	ThirdBias  [outputs]int32
	_          [32]byte // keeps the next head aligned
}

// Network is a quantised network. It is safe for concurrent use.
type Network struct {
	columns [allColumns]column
	heads   [heads]head
}

// A trace holds every stage of one pass through the network.
type trace struct {
	units    column
	products [products]uint8
	first    [first]int16
	second   [second]int16
	columns  [16]uint16 // the first twelve, each counted within its pit's own
	outputs  [outputs]int32
	policy   [outputs]int8
}

// Judgement is what the network says of a board, for the side to move.
type Judgement struct {
	// Gain is the seeds that the mover will take less those that the opponent will.
	Gain int16
	// Doubt is the scale of Gain's error, taken to be logistic.
	Doubt  int16
	Policy Policy
}

// Policy holds a logit for each of the mover's pits, of its being the best move.
type Policy [board.RowPits]int8

func (n *Network) run(b board.Board, head int, t *trace) {
	own, opp := b.Words()
	if h := &n.heads[head]; useVectors() {
		forwardVectors(n, h, own, opp, t)
	} else {
		forwardGeneric(n, h, own, opp, t)
	}
}

func headOf(b board.Board, singlesLast bool) int {
	seeds := uint(max(0, b.InPlay()-1))
	if singlesLast {
		return int(usualHeads + seeds/seedsPerOtherHead)
	}
	return int(seeds / seedsPerHead)
}

func (t *trace) judgement() Judgement {
	const most = board.Seeds * Seed
	return Judgement{
		Gain:   int16(max(-most, min(most, t.outputs[gainOutput]/(sumOne/Seed/gainSeeds)))),
		Doubt:  int16(max(0, min(most, t.outputs[doubtOutput]/(sumOne/Seed))) + leastDoubt*Seed),
		Policy: Policy(t.policy[:]),
	}
}
