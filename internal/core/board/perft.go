package board

// Perft counts the lines of exactly depth moves, ignoring repetition. With
// bulk, the last moves are counted and not played.
func (b Board) Perft(depth int, rules Rules, bulk bool) uint64 {
	if depth == 0 {
		return 1
	}
	p := perft{rules: rules.Set().Moves, playedOut: rules.Set().PlayedOut, bulk: bulk}
	return p.count(b, depth)
}

type perft struct {
	rules     MoveRules
	playedOut bool
	bulk      bool
	leaf      Board // storing each last board keeps the compiler from skipping its move
}

func (p *perft) count(b Board, depth int) (lines uint64) {
	if b.Settled() && !p.playedOut {
		return 0
	}
	moves := b.Legal(p.rules)
	switch {
	case depth > 1:
		for ; moves != 0; moves = moves.Rest() {
			lines += p.count(b.Play(moves.First(), p.rules), depth-1)
		}
	case p.bulk:
		lines = uint64(moves.Count())
	default:
		for ; moves != 0; moves = moves.Rest() {
			p.leaf = b.Play(moves.First(), p.rules)
			lines++
		}
	}
	return lines
}
