package oware

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/oware/internal/core/board"
)

// Position is the seeds in every pit and store, and the side to move.
// Positions can be compared with ==. The zero value has no seeds and no moves;
// get a playable one from Start, NewPosition or ParsePosition.
type Position board.Board

// Start returns the opening position: four seeds in each pit, South to move.
func Start() Position {
	row := board.Row{Pits: [board.RowPits]int{4, 4, 4, 4, 4, 4}}
	return Position(board.New(row, row, false))
}

// SeedCountError refuses a position that does not have 48 seeds.
type SeedCountError struct {
	Seeds int // in the pits and stores together
}

// Error gives the count.
func (e *SeedCountError) Error() string {
	return fmt.Sprintf("the pits and stores hold %d seeds, and a game has %d", e.Seeds, board.Seeds)
}

// NewPosition builds a position from the pits A to f and the stores, indexed
// by Side. There must be 48 seeds in all.
func NewPosition(pits [Pits]int, stores [2]int, turn Side) (Position, error) {
	total := 0
	for i, seeds := range append(pits[:], stores[:]...) {
		if seeds < 0 || seeds > board.Seeds {
			return Position{}, fmt.Errorf("%s cannot hold %d seeds", holderName(i), seeds)
		}
		total += seeds
	}
	if total != board.Seeds {
		return Position{}, &SeedCountError{total}
	}
	own := board.Row{Pits: [board.RowPits]int(pits[:board.RowPits]), Store: stores[South]}
	opp := board.Row{Pits: [board.RowPits]int(pits[board.RowPits:]), Store: stores[North]}
	if turn != South {
		own, opp = opp, own
	}
	return Position(board.New(own, opp, turn != South)), nil
}

// holderName names the ith number of a written position.
func holderName(i int) string {
	if i < Pits {
		return "pit " + Pit(i).String()
	}
	return [...]string{"South's store", "North's store"}[i-Pits]
}

// ParsePosition reads the form that String writes.
func ParsePosition(text string) (Position, error) {
	var seeds [Pits + 2]int
	fields := strings.SplitN(strings.TrimSpace(text), "-", len(seeds)+2)
	if len(fields) != len(seeds)+1 {
		return Position{}, fmt.Errorf("a position is 12 pits, 2 stores and the side to move, as in %v", Start())
	}
	for i := range seeds {
		n, err := strconv.Atoi(fields[i])
		if err != nil {
			return Position{}, fmt.Errorf("%s is given as %.20q, which is not a number of seeds", holderName(i), fields[i])
		}
		seeds[i] = n
	}
	turn := South
	switch side := fields[len(seeds)]; side {
	case "S", "s":
	case "N", "n":
		turn = North
	default:
		return Position{}, fmt.Errorf("the side to move is given as %.20q, and must be S or N", side)
	}
	return NewPosition([Pits]int(seeds[:Pits]), [2]int(seeds[Pits:]), turn)
}

// Turn returns the side to move.
func (p Position) Turn() Side {
	if board.Board(p).NorthToMove() {
		return North
	}
	return South
}

// Seeds returns the seeds in a pit.
func (p Position) Seeds(pit Pit) int {
	if pit.Side() == p.Turn() {
		return board.Board(p).Pit(pit.column())
	}
	return board.Board(p).Pit(board.RowPits + pit.column())
}

// Stores returns the seeds that each side has harvested, indexed by Side.
func (p Position) Stores() [2]int { return p.bySide(board.Board(p).Stores()) }

// bySide orders the mover's and the opponent's figures as South's and North's.
func (p Position) bySide(own, opp int) [2]int {
	if p.Turn() == North {
		return [2]int{opp, own}
	}
	return [2]int{own, opp}
}

// pit turns a pit counted from the mover's first into one counted from A.
func (p Position) pit(fromMover int) Pit {
	return Pit((fromMover + int(p.Turn())*board.RowPits) % Pits)
}

// String writes the pits A to f, South's store, North's store and the side to
// move, as in "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S".
func (p Position) String() string {
	text := make([]byte, 0, 40)
	for pit := range Pit(Pits) {
		text = append(strconv.AppendInt(text, int64(p.Seeds(pit)), 10), '-')
	}
	stores := p.Stores()
	return string(fmt.Appendf(text, "%d-%d-%c", stores[South], stores[North], "SN"[p.Turn()]))
}

// MarshalText writes the position as String does.
func (p Position) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the position as ParsePosition does.
func (p *Position) UnmarshalText(text []byte) error { return unmarshal(p, ParsePosition, text) }
