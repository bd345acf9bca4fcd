package room

import (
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

// Tag notes in a record who plays. A person's name is left as it is.
func (s Seats) Tag(r *record.Record) {
	for side, level := range s {
		player, name := personTag, ""
		if level != Person {
			player = strconv.Itoa(level)
			name = computerName + player
		}
		r.SetTag(playerTags[side], player)
		if old := r.Tag(nameTags[side]); old == "" || strings.HasPrefix(old, computerName) {
			r.SetTag(nameTags[side], name)
		}
	}
}

// Tagged returns the seats with those that a record names in their place.
func (s Seats) Tagged(r *record.Record) Seats {
	for side, tag := range playerTags {
		if level, err := strconv.Atoi(r.Tag(tag)); err == nil && level >= int(engine.MinLevel) && level <= int(engine.MaxLevel) {
			s[side] = level
		} else if r.Tag(tag) == personTag {
			s[side] = Person
		}
	}
	return s
}
