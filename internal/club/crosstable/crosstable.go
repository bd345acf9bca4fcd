// Package crosstable is a tournament's results as plain data, which pairing, standings and files all read.
package crosstable

import "example.com/oware"

// Table has every player's rounds. A player's number is their place in Players, from 1.
type Table struct {
	Players []Player
	// Rounds is how many the tournament will have, or 0 if that is not known.
	Rounds int
	// Games is how many a pairing has: 1, or 2 with the sides swapped.
	Games int
	// FirstSide is that of the first player in the first round.
	FirstSide oware.Side
}

// Player is a row of the table.
type Player struct {
	Name   string
	Rating int // 0 for none
	// Entries has one for each round that has been paired. One written ahead keeps the player out of that round.
	Entries []Entry
}

// Entry is one player's round.
type Entry struct {
	Kind     Kind
	Opponent int        // a number, or 0 for none
	Side     oware.Side // in the pairing's first game
	Halves   int        // half points, of all the pairing's games
	Wins     int        // games won on the board
	Seeds    int
}

// Kind is how a round was spent.
type Kind int

// The kinds.
const (
	Absent  Kind = iota // not paired: a requested bye, a late entry or a withdrawal, worth its Halves
	Bye                 // left over by the pairing, and worth a win in each game
	Played              // at least one game was played
	Forfeit             // paired, but no game was played
	Pending             // paired, with a result still to come
)

// Halves is a player's score, in half points, over the first so many rounds.
func (p Player) Halves(rounds int) (halves int) {
	for _, e := range p.Entries[:min(rounds, len(p.Entries))] {
		halves += e.Halves
	}
	return halves
}

// Paired is the number of rounds in which anybody has been paired.
func (t Table) Paired() (rounds int) {
	for _, p := range t.Players {
		for round, e := range p.Entries {
			if e.Kind != Absent {
				rounds = max(rounds, round+1)
			}
		}
	}
	return rounds
}
