package search

import "example.com/oware/internal/core/board"

// A choice packs a move under the policy's logit for it, so that choices sort by that.
type choice int16

const moveBits = 3

func newChoice(move, logit int) choice { return choice(logit<<moveBits | move) }

func (c choice) move() int  { return int(c) & (1<<moveBits - 1) }
func (c choice) logit() int { return int(c) >> moveBits }

type choices [board.RowPits]choice

// fill lists a node's moves, the likeliest first. The table's move leads, and
// counts as no less likely than any other.
func (list *choices) fill(n *node, moves board.Moves, tableMove int) []choice {
	start := 0
	if moves.Has(tableMove) {
		moves, start = moves&^board.Only(tableMove), 1
	}
	end := start
	for ; moves != 0; moves, end = moves.Rest(), end+1 {
		c := newChoice(moves.First(), int(n.policy[moves.First()]))
		for i := start; i < end; i++ {
			list[i], c = max(list[i], c), min(list[i], c)
		}
		list[end] = c
	}
	if start == 1 {
		logit := int(n.policy[tableMove])
		if end > 1 {
			logit = max(logit, list[1].logit())
		}
		list[0] = newChoice(tableMove, logit)
	}
	return list[:end]
}

// visitInOrder fills children with the moves' boards, the most promising first.
func (w *worker) visitInOrder(children []node, n *node, moves []choice, ply int) {
	var promise [board.RowPits]int
	for i, c := range moves {
		w.visit(&children[i], n.board, c.move(), ply, true)
		promise[i] = orderPerLogit*c.logit() - children[i].score
		for j := i; j > 0 && promise[j] > promise[j-1]; j-- {
			children[j], children[j-1] = children[j-1], children[j]
			promise[j], promise[j-1] = promise[j-1], promise[j]
		}
	}
}
