package tournament

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"
)

// Deed is what an order asks for, and what a change did.
type Deed string

// The deeds. The last two are never ordered.
const (
	Settle    Deed = "settle"
	Enter     Deed = "enter"
	Withdraw  Deed = "withdraw"
	Excuse    Deed = "excuse" // a requested bye
	Start     Deed = "start"  // an arena
	Pair      Deed = "pair"
	Rearrange Deed = "rearrange" // pair by hand
	Unpair    Deed = "unpair"
	Report    Deed = "report" // a result
	Close     Deed = "close"
	Reopen    Deed = "reopen"
	Begin     Deed = "begin" // games on screens
	Merge     Deed = "merge" // two members were one person
)

const logVersion = 1

// A Change is a line of the log, stored as this JSON. It holds all that was decided, so that playing it
// again never depends on how a later release pairs.
type Change struct {
	Version  int    `json:"version"`
	Revision int    `json:"revision"`
	Deed     Deed   `json:"deed"`
	At       int64  `json:"at"`           // Unix milliseconds
	By       string `json:"by,omitempty"` // a member, or nobody if it happened by itself

	// Settings replace Former, which is nil when the tournament is made.
	Settings *Settings `json:"settings,omitempty"`
	Former   *Settings `json:"former,omitempty"`
	// Members are those who enter, with their Ratings, withdraw or are excused; a game's players; or the merged and the kept.
	Members []string `json:"members,omitempty"`
	Ratings []int    `json:"ratings,omitempty"`
	Round   int      `json:"round,omitempty"`
	Halves  *int     `json:"halves,omitempty"`
	// A pairing drops some games, adds others, and gives the round's bye.
	Drop  []int     `json:"drop,omitempty"`
	Games []Fixture `json:"games,omitempty"`
	Bye   string    `json:"bye,omitempty"`
	Game  int       `json:"game,omitempty"`
	// Result replaces Was. Either is nil for none.
	Result *Score         `json:"result,omitempty"`
	Was    *Score         `json:"was,omitempty"`
	Rooms  map[int]string `json:"rooms,omitempty"` // by game
}

// Time is when it happened.
func (c Change) Time() time.Time { return time.UnixMilli(c.At) }

// ReadChange reads a line of a log.
func ReadChange(text string) (c Change, err error) {
	if err = json.Unmarshal([]byte(text), &c); err == nil && c.Version != logVersion {
		err = fmt.Errorf("it is of version %d, and this Oware knows %d", c.Version, logVersion)
	}
	return c, err
}

// Stamp makes a change that has been decided the log's next line.
func (t *Tournament) Stamp(c Change, by string, now time.Time) Change {
	c.Version, c.Revision, c.By, c.At = logVersion, t.Revision+1, by, now.UnixMilli()
	return c
}

// Apply plays the log's next line. It fails, with nothing changed, only if the log is damaged.
func (t *Tournament) Apply(c Change) error {
	if !t.follows(c) {
		return fmt.Errorf("change %d of the log, %q, cannot follow change %d", c.Revision, c.Deed, t.Revision)
	}
	t.Revision = c.Revision
	switch c.Deed {
	case Settle:
		t.Settings, t.settled = *c.Settings, c.Revision
		for _, e := range t.Entrants {
			maps.DeleteFunc(e.Absences, func(round, _ int) bool { return round > t.Rounds })
		}
	case Enter:
		t.applyEntries(c)
	case Withdraw:
		for _, member := range c.Members {
			e := t.entrants[member]
			e.Withdrawn, e.changed, t.barred[member] = true, c.Revision, c.By != "" && c.By != member
		}
		t.dropIdlers()
	case Excuse:
		e := t.entrants[c.Members[0]]
		if delete(e.Absences, c.Round); c.Halves != nil {
			e.Absences[c.Round] = *c.Halves
		}
		e.changed = c.Revision
	case Start:
		t.Began = c.Time()
	case Pair, Rearrange, Unpair:
		t.applyPairing(c)
	case Report:
		g := t.Game(c.Game)
		if g.Result, g.changed, t.Latest = c.Result, c.Revision, c.Time(); c.Result == nil {
			g.Room = "" // it is played afresh
		}
		for _, member := range g.Players {
			if c.Was == nil && (g.Room != "" || !t.ByRounds()) {
				t.entrants[member].idleSince = c.Time()
			}
		}
	case Close, Reopen:
		if t.Closed = c.Deed == Close; !t.Closed {
			t.Latest = c.Time()
		}
	case Begin:
		for id, room := range c.Rooms {
			t.Game(id).Room = room
		}
	case Merge:
		t.applyMerge(c.Members[0], c.Members[1])
	}
	return nil
}

// follows reports that a change names only what is there.
func (t *Tournament) follows(c Change) bool {
	stranger := func(member string) bool { return t.entrants[member] == nil }
	unknown := func(id int) bool { return t.Game(id) == nil }
	if c.Revision != t.Revision+1 || t.Revision == 0 && c.Deed != Settle {
		return false
	}
	switch c.Deed {
	case Settle:
		if c.Settings == nil {
			return false
		}
		s := *c.Settings
		return s.Legs >= 1 && s.Legs <= 2 && (t.Began.IsZero() || s.Format == t.Format && s.Legs == t.Legs)
	case Enter:
		return len(c.Ratings) == len(c.Members) && !slices.Contains(c.Members, "")
	case Withdraw, Excuse:
		return len(c.Members) > 0 && !slices.ContainsFunc(c.Members, stranger) && possibleHalves(c.Halves)
	case Pair, Rearrange, Unpair:
		last := t.lastGame
		for _, g := range c.Games {
			if c.Deed == Unpair || g.ID <= last || slices.ContainsFunc(g.Players[:], stranger) || g.Players[0] == g.Players[1] || g.Round < 0 || g.Round > max(c.Round, t.Round()) {
				return false
			}
			last = g.ID
		}
		return !slices.ContainsFunc(c.Drop, unknown) && (c.Round == 0 || c.Round >= max(1, t.Round()) && c.Round <= t.Round()+1) && (c.Bye == "" || !stranger(c.Bye))
	case Report:
		return !unknown(c.Game) && len(c.Members) == 2
	case Begin:
		for id := range c.Rooms {
			if unknown(id) {
				return false
			}
		}
		return true
	case Merge:
		return len(c.Members) == 2 && !stranger(c.Members[0]) && c.Members[1] != "" && c.Members[0] != c.Members[1] && t.CanMerge(c.Members[0], c.Members[1])
	}
	return c.Deed == Start || c.Deed == Close || c.Deed == Reopen
}
