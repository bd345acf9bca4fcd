package server

import (
	"example.com/oware"
	"example.com/oware/internal/club/room"
)

// A lineSpec names a game that is not stored: its rules, its start and its moves.
type lineSpec struct {
	Rules    oware.Rules
	Position *oware.Position
	Moves    string
}

func (l lineSpec) game() (*oware.Game, error) {
	if len(l.Moves) > room.MaxMoves {
		return nil, errTooLong
	}
	game := oware.NewGame(l.Rules)
	if l.Position != nil {
		game = oware.NewGameFrom(*l.Position, l.Rules)
	}
	for _, letter := range l.Moves {
		move, err := oware.ParseMove(string(letter))
		if err != nil {
			return nil, errBadRequest
		}
		if err := game.Play(move); err != nil {
			return nil, err
		}
	}
	return game, nil
}

// line reads a request that holds a lineSpec, and perhaps more.
func (r *request) line() (*oware.Game, error) {
	var spec lineSpec
	if err := r.decode(&spec); err != nil {
		return nil, err
	}
	return spec.game()
}

func showLine(r *request) (any, error) {
	game, err := r.line()
	if err != nil {
		return nil, err
	}
	return map[string]any{"start": newPosition(game.PositionAt(0)), "moves": newAccounts(game, 0, r.words), "now": newSpot(game, r.words)}, nil
}
