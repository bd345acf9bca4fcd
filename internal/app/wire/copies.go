package wire

import (
	"example.com/oware"
	"example.com/oware/internal/app/saved"
)

// StampRequest asks after one game, or with no id all of a browser's.
type StampRequest struct {
	ID string `json:"id,omitempty" in:"query"`
}

// Stamp says how far a stored game has come.
type Stamp struct {
	ID       string `json:"id"`
	Revision int    `json:"revision"`
}

// MaxCopies is the most games that one request reads or restores.
const MaxCopies = 100

// CopyRequest asks for games as they are stored.
type CopyRequest struct {
	IDs []string `json:"ids"`
}

// Copies are games as they are stored.
type Copies struct {
	Games []saved.Copy `json:"games"`
	// Deleted has the IDs, among those asked for, of the games that a player has deleted.
	Deleted []string `json:"deleted,omitempty"`
}

// Restored counts what became of a backup's games.
type Restored struct {
	Added   int `json:"added"`   // or made longer
	Known   int `json:"known"`   // they were there already, or are an invitation
	Damaged int `json:"damaged"` // they cannot be read
}

// MoveRequest asks for the top level's move in a game that is stored elsewhere.
type MoveRequest struct {
	LineSpec
	Seed         string `json:"seed"`
	Milliseconds int    `json:"milliseconds"` // the most that it may think
}

// ChosenMove is the computer's move.
type ChosenMove struct {
	Pit int `json:"pit"`
}

// SpecOf names a game by its moves.
func SpecOf(game *oware.Game) LineSpec {
	return LineSpec{game.Rules(), new(game.PositionAt(0)), oware.Letters(game.Moves())}
}
