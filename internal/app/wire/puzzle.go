package wire

import (
	"example.com/oware"
	"example.com/oware/internal/coach/puzzle"
	"example.com/oware/internal/locale"
)

// DayRequest takes the date from the player, whose midnight may not be the server's.
type DayRequest struct {
	Date string `json:"date" in:"path"` // as in 2027-03-01
}

// Solver asks for a puzzle that suits.
type Solver struct {
	Rating int      `json:"rating"`
	Seen   []string `json:"seen"`
	Theme  string   `json:"theme,omitempty"` // absent for any
}

// Puzzle carries the verdict on every move, so that no try waits for the network. The solver is South.
type Puzzle struct {
	ID     string       `json:"id"`
	Rating int          `json:"rating"`
	Themes []string     `json:"themes"`
	Steps  []PuzzleStep `json:"steps"`
}

// PuzzleStep is one move to find.
type PuzzleStep struct {
	Spot     Spot                       `json:"spot"`
	Answer   int                        `json:"answer"`
	Hints    [2]string                  `json:"hints"`    // the idea, and then the pit
	Verdicts [oware.Pits]*PuzzleVerdict `json:"verdicts"` // null for a pit that cannot be played
}

// PuzzleVerdict answers a try.
type PuzzleVerdict struct {
	Text  string    `json:"text"`
	Moves []Account `json:"moves"` // the move itself, and then North's answer or the refutation
}

// NewPuzzle tells a puzzle.
func NewPuzzle(p puzzle.Puzzle, words *locale.Catalogue) Puzzle {
	view := Puzzle{ID: p.ID(), Rating: p.Rating, Themes: p.Themes}
	for n := range p.Steps() {
		game := p.Game(2 * n)
		step := PuzzleStep{Spot: newSpot(game, words), Hints: p.Hints(n, words)}
		for _, verdict := range p.Verdicts(n, words) {
			step.Verdicts[verdict.Move] = &PuzzleVerdict{verdict.Text, newAccounts(verdict.Game, game.Len(), words)}
			if verdict.Right {
				step.Answer = int(verdict.Move)
			}
		}
		view.Steps = append(view.Steps, step)
	}
	return view
}
