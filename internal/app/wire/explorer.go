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
