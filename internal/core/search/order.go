package search

import (
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
)

// A choice packs a move under the policy's logit for it, so that choices sort by that.
type choice int

const moveBits = 3

func newChoice(move, logit int) choice { return choice(logit<<moveBits | move) }

func (c choice) move() int  { return int(c) & (1<<moveBits - 1) }
func (c choice) logit() int { return int(c) >> moveBits }

type choices [board.RowPits]choice

// fill lists a node's moves, the likeliest first. The table's move leads, and
// counts as no less likely than any other.
func (list *choices) fill(n *node, moves board.Moves, tableMove int) []choice {
	// It has no loop, since each turn of one is a mispredicted or, in WebAssembly, an indirect jump.
	others := moves &^ board.Only(tableMove)
	ranked := func(move int) choice {
		const last = 1 << 16
		return newChoice(move, int(n.policy[move])) - last*choice(^others>>(8*move+7)&1)
	}
	a, b, c, d, e, f := ranked(0), ranked(1), ranked(2), ranked(3), ranked(4), ranked(5)
	a, f = descending(a, f)
	b, d = descending(b, d)
	c, e = descending(c, e)
	b, c = descending(b, c)
	d, e = descending(d, e)
	a, d = descending(a, d)
	c, f = descending(c, f)
	a, b = descending(a, b)
	c, d = descending(c, d)
	e, f = descending(e, f)
	b, c = descending(b, c)
	d, e = descending(d, e)
	if others == moves {
		*list = choices{a, b, c, d, e, f}
	} else {
		*list = choices{newChoice(tableMove, max(int(n.policy[tableMove]), a.logit())), a, b, c, d, e}
	}
	return list[:moves.Count()]
}

func descending(a, b choice) (choice, choice) { return max(a, b), min(a, b) }

// visitInOrder fills children with the moves' boards, the most promising first.
func (w *worker) visitInOrder(children []node, n *node, moves []choice, top, ply int) {
	var promise [board.RowPits]int
	for i, c := range moves {
		w.visitChild(&children[i], n, c.move(), top, ply, true)
		promise[i] = orderPerLogit*c.logit()/nnet.PolicyOne - children[i].score
		for j := i; j > 0 && promise[j] > promise[j-1]; j-- {
			children[j], children[j-1] = children[j-1], children[j]
			promise[j], promise[j-1] = promise[j-1], promise[j]
		}
	}
}
