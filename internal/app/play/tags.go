package play

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/oware/engine"
	"example.com/oware/record"
)

const (
	personTag = "human"
	// computerName begins the name of a side that the computer plays.
	computerName = "Oware, level "
)

var (
	nameTags   = [2]string{"South", "North"}
	playerTags = [2]string{"SouthPlayer", "NorthPlayer"}
)

// Tag notes in a record who plays, and the time control. A name that the record gives a person stays.
func (s State) Tag(r *record.Record) {
	for side, seat := range s.Seats {
		player, name := personTag, seat.Name
		if seat.Level != Person {
			player = strconv.Itoa(seat.Level)
			name = computerName + player
			if s.Rung != 0 {
				name = computerName + s.Rung.String()
			}
		}
		r.SetTag(playerTags[side], player)
		if old := r.Tag(nameTags[side]); old == "" || strings.HasPrefix(old, computerName) {
			r.SetTag(nameTags[side], name)
		}
	}
	if s.Fixture != nil {
		if r.SetTag("Event", s.Fixture.Event); s.Fixture.Round > 0 {
			r.SetTag("Round", strconv.Itoa(s.Fixture.Round))
		}
	}
	if s.Clock.Initial > 0 {
		r.SetTag("TimeControl", fmt.Sprintf("%g+%g", s.Clock.Initial.Seconds(), s.Clock.Increment.Seconds()))
	}
}

// Tagged returns the levels with those that a record names in their place.
func (l Levels) Tagged(r *record.Record) Levels {
	for side, tag := range playerTags {
		if level, err := strconv.Atoi(r.Tag(tag)); err == nil && level >= int(engine.MinLevel) && level <= int(engine.MaxLevel) {
			l[side] = level
		} else if r.Tag(tag) == personTag {
			l[side] = Person
		}
	}
	return l
}
