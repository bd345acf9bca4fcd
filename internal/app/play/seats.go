package play

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/oware"
	"example.com/oware/engine"
)

// Person is the level of a seat that the computer does not play.
const Person = 0

// MaxName is the most characters in a player's name.
const MaxName = 40

// Device holds the people's seats in a game at one device.
const Device = "device"

// Seat is who plays a side. It is free while it has neither a holder nor a level.
type Seat struct {
	Holder string `json:"holder"` // names a browser, and is never sent to one
	Name   string `json:"name"`
	Level  int    `json:"level"`
}

// Free reports that nobody has taken the seat.
func (s Seat) Free() bool { return s.Holder == "" && s.Level == Person }

// tidy tidies the name, and reports whether the seat is a possible one.
func (s *Seat) tidy() (fits bool) {
	s.Name, fits = TidyName(s.Name)
	return fits && s.Level >= Person && s.Level <= int(engine.MaxLevel)
}

// TidyName makes a name one line that cannot turn the text around it, and reports whether it is within MaxName.
func TidyName(name string) (tidy string, fits bool) {
	tidy = strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
	return tidy, utf8.RuneCountInString(tidy) <= MaxName
}

// Levels says who plays each side: Person, or the computer at that level.
type Levels [2]int

// Seats are those of a game at one device.
func (l Levels) Seats() (seats [2]Seat) {
	for side, level := range l {
		if seats[side].Level = level; level == Person {
			seats[side].Holder = Device
		}
	}
	return seats
}

// People returns how many sides are a person's.
func (l Levels) People() (n int) {
	for _, level := range l {
		if level == Person {
			n++
		}
	}
	return n
}

// Named is Seats with the people's names.
func (l Levels) Named(names ...string) [2]Seat {
	seats := l.Seats()
	for side, name := range names {
		if l[side] == Person {
			seats[side].Name = name
		}
	}
	return seats
}

// Levels says who plays each side.
func (s State) Levels() Levels { return Levels{s.Seats[oware.South].Level, s.Seats[oware.North].Level} }

// IsComputer reports that the computer plays a side.
func (s State) IsComputer(side oware.Side) bool { return s.Seats[side].Level != Person }

// People returns how many seats are a person's.
func (s State) People() int { return s.Levels().People() }

// Waiting reports that a seat is still free.
func (s State) Waiting() bool { return s.Seats[oware.South].Free() || s.Seats[oware.North].Free() }

// SideOf returns the seat that a browser holds.
func (s State) SideOf(holder string) (side oware.Side, seated bool) {
	if s.Seats[oware.North].Holder == holder {
		side = oware.North
	}
	return side, holder != "" && s.Seats[side].Holder == holder
}

// PersonToMove reports that the game waits for a person.
func (g Game) PersonToMove() bool { return !g.Over() && !g.IsComputer(g.Turn()) }

// ComputerToMove reports that the game waits for the computer.
func (g Game) ComputerToMove() bool { return !g.Over() && g.IsComputer(g.Turn()) }

// Actor is the side for which a shared device speaks: a lone person's, or else the mover's.
func (g Game) Actor() oware.Side {
	if g.People() == 1 && g.IsComputer(g.Turn()) {
		return g.Turn().Other()
	}
	return g.Turn()
}

// Join seats a browser in the free seat.
func Join(holder, name string) Action {
	return func(g *Game) error {
		seat := Seat{Holder: holder, Name: name}
		if !seat.tidy() {
			return ErrBadSetup
		}
		for side := range g.Seats {
			if g.Seats[side].Free() {
				g.Seats[side] = seat
				return nil
			}
		}
		return ErrNotNow
	}
}
