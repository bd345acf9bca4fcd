package wire

import (
	"example.com/oware"
	"example.com/oware/internal/app/library"
)

// Search finds games in the library. Whatever is absent does not matter.
type Search struct {
	Words  string         `json:"words,omitempty"` // each begins a word of a player's name, the event, the date or the title
	Result library.Result `json:"result,omitempty"`
	Line   *LineSpec      `json:"line,omitempty"` // its last position is in the game or its variations
	Kind   library.Kind   `json:"kind,omitempty"`
	Count  int            `json:"count,omitempty"` // how many to give; absent for 30
}

// Found is the latest of the games that a search has found.
type Found struct {
	Games []FoundGame `json:"games"`
	// How many there are of each kind, whichever was asked for.
	Played   int `json:"played"`
	Imported int `json:"imported"`
	Analyses int `json:"analyses"`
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
	At     int          `json:"at"`   // the number of moves after which it has the position sought
	Line   LineSpec     `json:"line"` // those moves
}

// NewFoundGames tells what a search has found.
func NewFoundGames(hits []library.Hit) []FoundGame {
	found := make([]FoundGame, len(hits))
	for n, h := range hits {
		line := LineSpec{Rules: h.Rules, Moves: h.Line}
		if h.Start != oware.Start() {
			line.Position = &h.Start
		}
		found[n] = FoundGame{h.ID, h.Kind, h.Names, h.Own, h.Title, h.Event, h.Date, h.Rules, h.Winner, len(h.Moves), len(h.Line), line}
	}
	return found
}

// Deletion names the imported games and analyses to delete: one, or all that a search finds.
type Deletion struct {
	ID    string  `json:"id,omitempty"`
	Found *Search `json:"found,omitempty"`
}

// ImportRequest sends a file's bytes.
type ImportRequest struct {
	File []byte `json:"file" in:"body"`
}

// ImportReport says what became of a file's games.
type ImportReport struct {
	Added    int            `json:"added"`
	Known    int            `json:"known"`
	Refused  int            `json:"refused"`
	Refusals []ImportRemark `json:"refusals"` // the first 100
	Warnings []ImportRemark `json:"warnings"` // the first 100, of games that were added
	FullAt   int            `json:"fullAt"`   // the first game for which there was no room, or 0
}

// ImportRemark is about one of a file's games.
type ImportRemark struct {
	Game  int       `json:"game"`  // from 1
	Names [2]string `json:"names"` // if it could be read
	Text  string    `json:"text"`
}

// Comparison has the sum of each part of another copy of the library. With none, every part differs.
type Comparison struct {
	Sums []string `json:"sums,omitempty"`
}

// Differences are the parts of a library that differ from another copy's, and the entries in them.
type Differences struct {
	Parts []int          `json:"parts"`
	Forms []library.Form `json:"forms"`
}

// Entries are imported games and analyses as they are stored.
type Entries struct {
	Entries []library.Entry `json:"entries"`
}

// Arrivals are entries from another copy of the library.
type Arrivals struct {
	Entries   []library.Entry `json:"entries"`
	Restoring bool            `json:"restoring,omitempty"` // they are a backup's, so those that were deleted come back
}
