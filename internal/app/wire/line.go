package wire

import (
	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/locale"
)

// LineSpec names a game that is not stored.
type LineSpec struct {
	Rules    oware.Rules     `json:"rules"`
	Position *oware.Position `json:"position,omitempty"` // absent for the opening position
	Moves    string          `json:"moves"`              // letters, run together
}

// Game plays the line.
func (l LineSpec) Game() (*oware.Game, error) {
	if len(l.Moves) > play.MaxMoves {
		return nil, ErrTooLong
	}
	game := oware.NewGameFrom(startOf(l.Position), l.Rules)
	for _, letter := range l.Moves {
		move, err := oware.ParseMove(string(letter))
		if err != nil {
			return nil, ErrBadRequest
		}
		if err := game.Play(move); err != nil {
			return nil, err
		}
	}
	return game, nil
}

func startOf(given *oware.Position) oware.Position {
	if given == nil {
		return oware.Start()
	}
	return *given
}

// LineRequest asks for a line to be played out.
type LineRequest struct {
	LineSpec
	Skip int `json:"skip,omitempty"` // leaves out the accounts of so many moves
}

// Line is a game played out.
type Line struct {
	Start Position  `json:"start"`
	Moves []Account `json:"moves"`
	Now   Spot      `json:"now"`
}

// NewLine tells a game, but for its first so many moves.
func NewLine(game *oware.Game, skip int, words *locale.Catalogue) Line {
	return Line{NewPosition(game.PositionAt(0)), newAccounts(game, min(max(0, skip), game.Len()), words), newSpot(game, words)}
}
