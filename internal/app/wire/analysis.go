package wire

import (
	"example.com/oware"
	"example.com/oware/internal/app/think"
)

const shownMoves = 12

// Evaluation is an analysis at one depth.
type Evaluation struct {
	Depth int          `json:"depth"`
	Lines []ScoredLine `json:"lines"` // one for every legal move, the best first
	Done  bool         `json:"done"`
}

// ScoredLine is a move's worth to the side that plays it.
type ScoredLine struct {
	Pit      int         `json:"pit"`
	Moves    string      `json:"moves"`            // the move and the play expected after it, as letters
	Harvests []int       `json:"harvests"`         // the seeds that each of those moves takes
	Chances  float64     `json:"chances"`          // from 0 to 1, a draw counting half
	Forced   *int        `json:"forced,omitempty"` // moves of both sides to a forced end; negative for a loss
	Margin   *int        `json:"margin,omitempty"` // the expected final lead, once 25 seeds have settled a game that goes on
	Table    *TableEntry `json:"table,omitempty"`
	Book     *BookEntry  `json:"book,omitempty"`
}

// BookEntry is the opening book's chances, from the end of its best line, and whether it plays the move.
type BookEntry struct {
	Chances float64 `json:"chances"`
	Chosen  bool    `json:"chosen"`
}

// TableEntry is an endgame table's value and the final score that it implies. It ignores repetition, so it is no proof.
type TableEntry struct {
	Value int    `json:"value"`
	Score [2]int `json:"score"`
}

// NewEvaluation tells an analysis of a game's latest position.
func NewEvaluation(game *oware.Game, e think.Evaluation) Evaluation {
	view := Evaluation{Depth: e.Depth, Done: e.Done}
	for _, line := range e.Lines {
		shown := line.Moves[:min(len(line.Moves), shownMoves)]
		scored := ScoredLine{Pit: int(shown[0]), Moves: oware.Letters(shown), Harvests: harvests(game, shown), Chances: line.Score.Expected()}
		if moves, ok := line.Score.Forced(); ok {
			scored.Forced = &moves
		} else if seeds, ok := line.Score.Margin(); ok {
			scored.Margin = &seeds
		}
		if line.Table != nil {
			scored.Table = &TableEntry{int(line.Table.Value), line.Table.Value.Score(game.Position())}
		}
		if line.Book != nil {
			scored.Book = &BookEntry{line.Book.Score.Expected(), line.Book.Chosen}
		}
		view.Lines = append(view.Lines, scored)
	}
	return view
}

func harvests(game *oware.Game, line []oware.Move) []int {
	game = game.Clone()
	seeds := make([]int, len(line))
	for n, m := range line {
		if game.Play(m) != nil {
			break
		}
		seeds[n] = game.Account(game.Len() - 1).Harvested()
	}
	return seeds
}

// Draft is the editor's board.
type Draft struct {
	Rules  oware.Rules       `json:"rules"`
	Pits   [oware.Pits]uint8 `json:"pits"`
	Stores [2]uint8          `json:"stores"`
	Turn   oware.Side        `json:"turn"`
}

// CheckedPosition has a problem, or else a text and perhaps a remark.
type CheckedPosition struct {
	Text    string `json:"text,omitempty"`
	Problem string `json:"problem,omitempty"`
	Remark  string `json:"remark,omitempty"`
}
