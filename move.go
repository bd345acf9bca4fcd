package oware

import (
	"fmt"
	"strings"

	"example.com/oware/internal/core/board"
)

// Side is one of the two players.
type Side uint8

// The sides. South moves first.
const (
	South Side = iota
	North
)

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// String returns "south" or "north".
func (s Side) String() string {
	if s == South {
		return "south"
	}
	return "north"
}

// MarshalText writes the side as String does.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "south" or "north".
func (s *Side) UnmarshalText(text []byte) error { return unmarshal(s, parseSide, text) }

func parseSide(name string) (Side, error) {
	for _, s := range []Side{South, North} {
		if strings.EqualFold(name, s.String()) {
			return s, nil
		}
	}
	return 0, fmt.Errorf("%.20q is not a side: choose south or north", name)
}

// unmarshal parses text into a value, which an error leaves as it was.
func unmarshal[T any](value *T, parse func(string) (T, error), text []byte) error {
	parsed, err := parse(string(text))
	if err == nil {
		*value = parsed
	}
	return err
}

// Pit is one of the twelve pits in sowing order: 0 to 5 are South's A to F,
// and 6 to 11 are North's a to f.
type Pit uint8

// Move is a sowing, named by the pit that it empties.
type Move = Pit

// Pits is the number of pits on the board.
const Pits = 2 * board.RowPits

const pitLetters = "ABCDEFabcdef"

// ParseMove reads a pit's letter: A to F for South, a to f for North.
func ParseMove(letter string) (Move, error) {
	i := strings.Index(pitLetters, letter)
	if len(letter) != 1 || i < 0 {
		return 0, fmt.Errorf("%.20q is not a pit: South's are A to F and North's are a to f", letter)
	}
	return Move(i), nil
}

// Letters writes moves run together, as in "FfCb".
func Letters(moves []Move) string {
	var text strings.Builder
	for _, m := range moves {
		text.WriteString(m.String())
	}
	return text.String()
}

// Side returns the pit's owner.
func (p Pit) Side() Side {
	if p < board.RowPits {
		return South
	}
	return North
}

// String returns the pit's letter, or "?" for a value that is no pit.
func (p Pit) String() string {
	if p >= Pits {
		return "?"
	}
	return pitLetters[p : p+1]
}

// MarshalText writes the pit as its letter.
func (p Pit) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a pit's letter.
func (p *Pit) UnmarshalText(text []byte) error { return unmarshal(p, ParseMove, text) }

// column is the pit's place in its own row, as package board counts it.
func (p Pit) column() int { return int(p) % board.RowPits }

// Violation is the rule that forbids a move. Its values never change, so a
// front end can use them as keys to translations.
type Violation string

// The reasons for which a move is illegal.
const (
	GameOver   Violation = "game-over"
	NotYourPit Violation = "not-your-pit"
	EmptyPit   Violation = "empty-pit"
	MustFeed   Violation = "must-feed"
	GrandSlam  Violation = "grand-slam"  // under Awari and Ayo
	SingleSeed Violation = "single-seed" // under Ouri
)

// IllegalMoveError says which rule forbids a move.
type IllegalMoveError struct {
	Move      Move
	Violation Violation
}

// Is makes a move in a finished game match ErrGameOver.
func (e *IllegalMoveError) Is(target error) bool {
	return target == ErrGameOver && e.Violation == GameOver
}

func (e *IllegalMoveError) Error() string {
	names := [...]string{South: "South", North: "North"}
	owner, other := names[e.Move.Side()], names[e.Move.Side().Other()]
	switch {
	case e.Violation == GameOver:
		return fmt.Sprintf("%v cannot be played: the game is over", e.Move)
	case e.Move >= Pits:
		return fmt.Sprintf("there is no pit number %d", uint8(e.Move))
	case e.Violation == NotYourPit:
		return fmt.Sprintf("%v is one of %s's pits and %s is to move", e.Move, owner, other)
	case e.Violation == EmptyPit:
		return fmt.Sprintf("pit %v is empty", e.Move)
	case e.Violation == MustFeed:
		return fmt.Sprintf("%s has no seeds and must be fed, and pit %v does not reach that far", other, e.Move)
	case e.Violation == SingleSeed:
		return fmt.Sprintf("pit %v holds a single seed, which may not be sown while a fuller pit can be", e.Move)
	default:
		return fmt.Sprintf("pit %v would take all of %s's seeds, which these rules forbid while there is another move", e.Move, other)
	}
}
