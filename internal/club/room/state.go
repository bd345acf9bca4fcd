package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"example.com/oware"
	"example.com/oware/internal/disk/store"
	"example.com/oware/record"
)

// The reasons for which a room refuses something.
var (
	ErrBadSetup = errors.New("no such clock, level or name")
	ErrNoSeat   = errors.New("only a seat's holder can do that")
	ErrNotNow   = errors.New("that cannot be done now")
	ErrStale    = errors.New("the move was for an earlier position")
	ErrFull     = errors.New("too many rooms are open")
	ErrDeclined = errors.New("the computer plays on")
)

// The bounds on a room.
const (
	maxName      = 40 // characters
	maxInitial   = 3 * time.Hour
	maxIncrement = 3 * time.Minute
	// MaxMoves bounds what one answer may have to hold. Real games have reached 600.
	MaxMoves = 5000
	// The clocks start once each side has moved.
	freeMoves = 2
)

const stateVersion = 1

// State is what a room stores beside its game.
type State struct {
	Version int     `json:"version"`
	Seats   [2]Seat `json:"seats"`
	Clock   Clock   `json:"clock"`
	// Left is each side's time at the last change. Time is charged only while a
	// server holds the room, so one that was down costs nobody anything.
	Left [2]time.Duration `json:"left"`
	// Step counts moves and take-backs, and so names the position that a move is for.
	Step    int    `json:"step"`
	Offer   *Offer `json:"offer,omitempty"`
	Rematch string `json:"rematch,omitempty"` // the room that followed this one
}

// Seat is who plays a side. It is free while it has neither a holder nor a level.
type Seat struct {
	Holder string `json:"holder"` // names a browser, and is never sent to one
	Name   string `json:"name"`
	Level  int    `json:"level"`
}

// Free reports that nobody has taken the seat.
func (s Seat) Free() bool { return s.Holder == "" && s.Level == Person }

// Clock is a time control. The zero value is none.
type Clock struct {
	Initial   time.Duration `json:"initial"`
	Increment time.Duration `json:"increment"`
}

// StateOf reads the state of a stored room.
func StateOf(g *store.Game) (s State, err error) {
	if err := json.Unmarshal([]byte(g.Room), &s); err != nil || s.Version != stateVersion {
		return s, errors.Join(fmt.Errorf("a room is not of version %d", stateVersion), err)
	}
	return s, nil
}

// into writes the state into its game.
func (s State) into(g *store.Game) {
	text, _ := json.Marshal(s) // it has nothing that JSON cannot hold
	switch g.Room = string(text); {
	case s.waiting():
		g.Stage = store.Waiting
	case g.Outcome().Over():
		g.Stage = store.Over
	default:
		g.Stage = store.Playing
	}
}

func (s State) waiting() bool { return s.Seats[0].Free() || s.Seats[1].Free() }

func (s State) levels() Seats { return Seats{s.Seats[0].Level, s.Seats[1].Level} }

// SideOf returns the seat that a browser holds.
func (s State) SideOf(holder string) (side oware.Side, seated bool) {
	if s.Seats[oware.North].Holder == holder {
		side = oware.North
	}
	return side, holder != "" && s.Seats[side].Holder == holder
}

func (s State) running(g *oware.Game) bool {
	return s.Clock.Initial > 0 && g.Len() >= freeMoves && !g.Outcome().Over()
}

// Tag notes the players' names and the time control in a record.
func (s State) Tag(r *record.Record) {
	for side, seat := range s.Seats {
		if seat.Level == Person {
			r.SetTag(nameTags[side], seat.Name)
		}
	}
	if s.Clock.Initial > 0 {
		r.SetTag("TimeControl", fmt.Sprintf("%g+%g", s.Clock.Initial.Seconds(), s.Clock.Increment.Seconds()))
	}
}

// cleanName makes a name one line that cannot turn the text around it.
func cleanName(name string) (string, error) {
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, name)
	if name = strings.Join(strings.Fields(name), " "); utf8.RuneCountInString(name) > maxName {
		return "", ErrBadSetup
	}
	return name, nil
}
