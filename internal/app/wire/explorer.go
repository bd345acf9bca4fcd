package wire

import (
	"slices"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/app/library"
	"example.com/oware/internal/core/board"
)

// ExploreRequest asks how a line's last position has gone.
type ExploreRequest struct {
	LineSpec
	Among library.Among `json:"among,omitempty"` // absent for all
}

// Explored is a position in the book and in the library.
type Explored struct {
	Total library.Tally  `json:"total"` // of the games that reached it, by any order of moves
	Moves []ExploredMove `json:"moves"` // every legal move, in the order of the pits
	Games []FoundGame    `json:"games"` // the latest few
}

// ExploredMove is what is known of a move.
type ExploredMove struct {
	Pit    int           `json:"pit"`
	Letter oware.Move    `json:"letter"`
	Book   *BookEntry    `json:"book,omitempty"` // its chances are the mover's
	Tally  library.Tally `json:"tally"`
}

// FoundGame is a game in the library. Its ID opens it as a study.
type FoundGame struct {
	ID     string       `json:"id"`
	Kind   library.Kind `json:"kind"`
	Names  [2]string    `json:"names"`
	Own    [2]bool      `json:"own"` // the sides that the player played
	Title  string       `json:"title"`
	Event  string       `json:"event"`
	Date   string       `json:"date"` // as in a record: 2026.03.14
	Rules  oware.Rules  `json:"rules"`
	Winner oware.Winner `json:"winner,omitempty"`
	Moves  int          `json:"moves"`
	At     int          `json:"at"` // the moves after which it has the position sought
}

// NewFoundGames tells what a search has found.
func NewFoundGames(hits []library.Hit) []FoundGame {
	found := make([]FoundGame, len(hits))
	for n, h := range hits {
		found[n] = FoundGame{h.ID, h.Kind, h.Names, h.Own, h.Title, h.Event, h.Date, h.Rules, h.Winner, len(h.Moves), h.At}
	}
	return found
}

// NewExplored tells of a game's latest position.
func NewExplored(game *oware.Game, book []engine.BookMove, e library.Exploration) Explored {
	view := Explored{Total: e.Total, Moves: []ExploredMove{}, Games: NewFoundGames(e.Hits)}
	for _, move := range game.Legal() {
		told := ExploredMove{Pit: int(move), Letter: move, Tally: e.ByColumn[move%board.RowPits]}
		if i := slices.IndexFunc(book, func(m engine.BookMove) bool { return m.Move == move }); i >= 0 {
			told.Book = &BookEntry{book[i].Score.Expected(), book[i].Chosen}
		}
		view.Moves = append(view.Moves, told)
	}
	return view
}
