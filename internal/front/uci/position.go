package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// setup is the content of a position command. It is kept apart from any Game
// because the Rules option may change before the search.
type setup struct {
	start oware.Position
	moves []oware.Move
}

func (s setup) String() string {
	text := "position startpos"
	if s.start != oware.Start() {
		text = "position fen " + s.start.String()
	}
	if len(s.moves) > 0 {
		text += " moves " + oware.Letters(s.moves)
	}
	return text
}

func parseSetup(words []string) (s setup, err error) {
	var letters []string
	if i := slices.Index(words, "moves"); i >= 0 {
		words, letters = words[:i], words[i+1:]
	}
	switch {
	case len(words) == 1 && words[0] == "startpos":
		s.start = oware.Start()
	case len(words) == 2 && words[0] == "fen":
		if s.start, err = oware.ParsePosition(words[1]); err != nil {
			return setup{}, err
		}
	default:
		return setup{}, errors.New("expected startpos or fen POSITION, then perhaps moves MOVES")
	}
	s.moves, err = parseMoves(strings.Join(letters, ""))
	return s, err
}

func parseMoves(letters string) (moves []oware.Move, err error) {
	for _, letter := range letters {
		move, err := oware.ParseMove(string(letter))
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", len(moves)+1, err)
		}
		moves = append(moves, move)
	}
	return moves, nil
}

// game replays the moves. The GUI is the referee, so if it has played on past
// the end of the game, the result is under the first laxer rule set that allows that.
func (s setup) game(rules oware.Rules) (*oware.Game, error) {
	game, err := s.replay(rules)
	for _, laxer := range board.Lenient {
		// A set may stand in despite its rare slams, but not if it would sow forbidden single seeds.
		if errors.Is(err, oware.ErrGameOver) && laxer.Set().Moves.SinglesLast == board.Rules(rules).Set().Moves.SinglesLast {
			game, err = s.replay(oware.Rules(laxer))
		}
	}
	return game, err
}

// replay starts afresh after a repetition that was played past, if no laxer set has the same moves.
func (s setup) replay(rules oware.Rules) (*oware.Game, error) {
	hasLaxer := slices.ContainsFunc(board.Lenient, func(r board.Rules) bool { return r.Family() == board.Rules(rules).Family() })
	game := oware.NewGameFrom(s.start, rules)
	for i, move := range s.moves {
		if game.Outcome().Ending == oware.Repetition && !hasLaxer {
			game = oware.NewGameFrom(game.Position(), rules)
		}
		if err := game.Play(move); err != nil && game.Len() == i {
			return nil, fmt.Errorf("move %d (%s): %w", i+1, game.MoveNumber(i), err)
		} else if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return game, nil
}
