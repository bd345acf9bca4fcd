package tournament

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/club/pairing"
)

// Format is how a tournament is paired.
type Format string

// The formats. A class is paired whenever its teacher asks, and has no set end.
const (
	Swiss      Format = "swiss"
	RoundRobin Format = "round-robin"
	Arena      Format = "arena"
	Class      Format = "class"
)

// The limits.
const (
	MaxEntrants   = pairing.MaxPlayers
	MaxRoundRobin = 40
	MaxRounds     = 30
	MaxMinutes    = 12 * 60
	maxGames      = 100_000
	// These are in seconds.
	leastWait, mostWait = 10, 3600
	usualNoShow         = 120
)

// Settings are what a host chooses. Those that do not fit the format are dropped.
type Settings struct {
	Name   string            `json:"name"`
	Format Format            `json:"format"`
	Rules  oware.Rules       `json:"rules"`
	Clock  *wire.TimeControl `json:"clock"`
	// Wood means wooden boards, whose results a host enters.
	Wood  bool `json:"wood"`
	Rated bool `json:"rated"`
	// SelfEntry lets members enter themselves.
	SelfEntry bool `json:"selfEntry"`
	// Rounds is a Swiss's, Cycles a round robin's (1 or 2), and Minutes an arena's.
	Rounds  int `json:"rounds,omitempty"`
	Cycles  int `json:"cycles,omitempty"`
	Minutes int `json:"minutes,omitempty"`
	// Legs is the games in a pairing: 1, or 2 with the sides swapped.
	Legs int `json:"legs"`
	// NoShow is the seconds in which a player on a screen must make their first move.
	NoShow int `json:"noShow,omitempty"`
	// Break is the seconds after which the next round on screens is paired by itself, or 0 to leave that to a host.
	Break int `json:"break,omitempty"`
	// TieBreaks of an arena or a class can only be wins and seeds.
	TieBreaks []crosstable.TieBreak `json:"tieBreaks"`
}

// ByRounds reports that everybody plays a round together.
func (s Settings) ByRounds() bool { return s.Format == Swiss || s.Format == RoundRobin }

// Grace is the time for a first move.
func (s Settings) Grace() time.Duration { return time.Duration(s.NoShow) * time.Second }

// checked drops what does not fit the format, and names the first setting that is out of bounds.
func (s Settings) checked() (Settings, error) {
	only := func(fits bool, value int) int {
		if !fits {
			return 0
		}
		return value
	}
	s.Rounds, s.Minutes = only(s.Format == Swiss, s.Rounds), only(s.Format == Arena, s.Minutes)
	s.Cycles, s.Legs = only(s.Format == RoundRobin, cmp.Or(s.Cycles, 1)), cmp.Or(only(s.ByRounds(), s.Legs), 1)
	s.NoShow, s.Break = only(!s.Wood, cmp.Or(s.NoShow, usualNoShow)), only(!s.Wood && s.ByRounds(), s.Break)
	given := s.TieBreaks
	s.TieBreaks = []crosstable.TieBreak{}
	for _, tieBreak := range given {
		if !slices.Contains(crosstable.TieBreaks, tieBreak) || slices.Contains(s.TieBreaks, tieBreak) {
			return s, invalid("tie-breaks", 0)
		} else if s.ByRounds() || tieBreak == crosstable.Wins || tieBreak == crosstable.Seeds {
			s.TieBreaks = append(s.TieBreaks, tieBreak)
		}
	}
	var fits bool
	switch s.Name, fits = play.TidyName(s.Name); {
	case !fits || s.Name == "":
		return s, invalid("name", play.MaxName)
	case !s.ByRounds() && s.Format != Arena && s.Format != Class,
		s.Legs < 1 || s.Legs > 2, s.Cycles < 0 || s.Cycles > 2:
		return s, invalid("format", 0)
	case !s.Clock.Clock().Valid():
		return s, play.ErrBadSetup
	case s.Format == Swiss && (s.Rounds < 1 || s.Rounds > MaxRounds):
		return s, invalid("rounds", MaxRounds)
	case s.Format == Arena && (s.Minutes < 1 || s.Minutes > MaxMinutes):
		return s, invalid("minutes", MaxMinutes)
	case !s.Wood && (s.NoShow < leastWait || s.NoShow > mostWait), s.Break != 0 && (s.Break < leastWait || s.Break > mostWait):
		return s, invalid("wait", leastWait)
	}
	return s, nil
}

// fixed is the settings that players rely on once a tournament has begun.
func (s Settings) fixed() Settings {
	s.Name, s.Clock, s.SelfEntry, s.Rounds, s.Minutes, s.NoShow, s.Break = "", nil, false, 0, 0, 0, 0
	return s
}

func (t *Tournament) settle(o Order) ([]Change, error) {
	if o.Settings == nil {
		return nil, wire.ErrBadRequest
	}
	s, err := o.Settings.checked()
	switch {
	case err != nil:
		return nil, err
	case reflect.DeepEqual(s, t.Settings):
		return nil, nil
	case t.settled > o.Revision:
		return nil, wire.ErrConflict
	case !t.Began.IsZero() && !reflect.DeepEqual(s.fixed(), t.fixed()):
		return nil, untimely("begun")
	case s.Format == Swiss && s.Rounds < t.Round():
		return nil, invalid("fewer-rounds", t.Round())
	case s.Format == RoundRobin && len(t.Entrants) > MaxRoundRobin:
		return nil, invalid("full", MaxRoundRobin)
	}
	c := Change{Deed: Settle, Settings: &s}
	if former := t.Settings; t.Revision > 0 {
		c.Former = &former
	}
	return []Change{c}, nil
}
