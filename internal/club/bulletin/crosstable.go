package bulletin

import (
	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/club/director"
	"example.com/oware/internal/club/tournament"
)

// Crosstable has a row for each entrant, in the order of the standings.
type Crosstable struct {
	director.TournamentHeading
	Rows []CrossRow `json:"rows"`
	// Columns is the most cells in a row: the games of the rounds so far, or of whoever has played most in an arena or a class.
	Columns int `json:"columns"`
}

// CrossRow has a cell for each game, two to a round where a pairing has two.
type CrossRow struct {
	StandingRow
	Cells []CrossCell `json:"cells"`
}

// CrossCell is one game, or a round with none.
type CrossCell struct {
	Kind CellKind `json:"kind"`
	// Opponent is a row, from 1. It and the side are absent from a round with no game.
	Opponent int         `json:"opponent,omitempty"`
	Side     *oware.Side `json:"side,omitempty"`
	Halves   int         `json:"halves"` // 2 for a win
}

// CellKind is how a game, or a round, was spent.
type CellKind string

// The kinds.
const (
	PlayedCell  CellKind = "played"
	ForfeitCell CellKind = "forfeit"
	PendingCell CellKind = "pending"
	ByeCell     CellKind = "bye"    // left over by the pairing of a Swiss
	AbsentCell  CellKind = "absent" // not paired, with any points that were granted
)

var cellKinds = [...]CellKind{
	crosstable.Absent: AbsentCell, crosstable.Bye: ByeCell, crosstable.Played: PlayedCell, crosstable.Forfeit: ForfeitCell, crosstable.Pending: PendingCell,
}

// Crosstable is every result.
func (w Writer) Crosstable() Crosstable {
	standings, games := w.Standings(), w.TableOfGames()
	rowOf := make([]int, len(standings)+1)
	for i, s := range standings {
		rowOf[s.Number] = i + 1
	}
	table := Crosstable{TournamentHeading: w.Heading(), Rows: make([]CrossRow, len(standings))}
	for i, s := range standings {
		row, entries := CrossRow{w.row(w.Entrants[s.Number-1]), []CrossCell{}}, games.Players[s.Number-1].Entries
		if row.Rank, row.Points, row.TieBreaks = s.Rank, s.Points, s.TieBreaks; w.Format == tournament.Swiss {
			entries = entries[:w.Round()*w.Legs] // not those written ahead
		}
		for _, e := range entries {
			cell := CrossCell{Kind: cellKinds[e.Kind], Opponent: rowOf[e.Opponent]}
			if e.Kind != crosstable.Pending {
				cell.Halves = e.Halves
			}
			if e.Opponent != 0 {
				cell.Side = &e.Side
			}
			row.Cells = append(row.Cells, cell)
		}
		table.Rows[i], table.Columns = row, max(table.Columns, len(row.Cells))
	}
	return table
}
