package library

import (
	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// A sought position is found by playing each game again. Seeds never leave a store, so most games
// are given up within a few moves, and no index of positions is needed.
type sought struct {
	board board.Board
	seeds int // in play
	rules board.MoveRules
}

func seek(rules oware.Rules, p oware.Position) sought {
	return sought{board.Board(p), board.Board(p).InPlay(), board.Rules(rules).Set().Moves}
}

func (s sought) hasMovesOf(c *Card) bool { return board.Rules(c.Rules).Set().Moves == s.rules }

// column is a letter's pit in its own row, in either case.
func column(letter byte) uint8 { return letter | ('a' - 'A') - 'a' }

// after gives the zero board, which leads nowhere, once the position is out of reach, and for a damaged card's letter.
func (s sought) after(b board.Board, letter byte) board.Board {
	if pit := int(column(letter)); b.InPlay() >= max(1, s.seeds) && pit < board.RowPits && b.Pit(pit) > 0 {
		return b.Play(pit, s.rules)
	}
	return board.Board{}
}

// inGame gives the moves after which a main line first has the position.
func (s sought) inGame(c *Card) (moves string, found bool) {
	b, n := board.Board(c.Start), 0
	for ; b != s.board && b != (board.Board{}) && n < len(c.Moves); n++ {
		b = s.after(b, c.Moves[n])
	}
	return c.Moves[:n], b == s.board
}

// anywhere is inGame, but looks in the variations too.
func (s sought) anywhere(c *Card) (moves string, found bool) {
	if moves, found = s.inGame(c); found || c.Tree == "" {
		return moves, found
	}
	type fork struct {
		board board.Board
		moves int
	}
	b, line, forks := board.Board(c.Start), make([]byte, 0, 256), make([]fork, 0, 8)
	for n := range len(c.Tree) {
		switch letter, last := c.Tree[n], len(forks)-1; {
		case letter == '(':
			forks = append(forks, fork{b, len(line)})
		case letter == ')' && last >= 0:
			b, line, forks = forks[last].board, line[:forks[last].moves], forks[:last]
		default:
			if b, line = s.after(b, letter), append(line, letter); b == s.board {
				return string(line), true
			}
		}
	}
	return "", false
}
