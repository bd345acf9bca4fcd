package saved

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/record"
)

const copyVersion = 1

// A Copy is a row as it leaves its store: for a device, a server or a backup. It names no browser.
type Copy struct {
	Version  int         `json:"version"`
	ID       string      `json:"id"`
	Revision int         `json:"revision"`
	Created  int64       `json:"created"` // Unix milliseconds
	Updated  int64       `json:"updated"`
	Rules    string      `json:"rules"`
	Start    string      `json:"start"`
	Moves    string      `json:"moves"`
	Ending   string      `json:"ending"` // if the players and not the board made it
	Winner   string      `json:"winner"`
	Levels   play.Levels `json:"levels"`
	Seed     string      `json:"seed"`
	State    string      `json:"state"` // JSON: names, clocks and a rung, if there are any
	Stage    string      `json:"stage"` // of a room
}

// Copy is the row as it stands, for a store whose every row is one person's.
func (row Row) Copy() Copy {
	return Copy{
		copyVersion, row.ID, row.Revision, row.Created.UnixMilli(), row.Updated.UnixMilli(), row.Rules, row.Start, row.Moves,
		string(row.Decision.Ending), string(row.Decision.Winner), row.Levels, strconv.FormatUint(row.Seed, 10), row.State, string(row.Stage),
	}
}

// CopyFor is Copy with a browser's seat as the device's, and nothing that names another. A damaged row stays damaged.
func (row Row) CopyFor(holder string) Copy {
	g, err := row.Game()
	if err != nil {
		row.State = "{}"
		return row.Copy()
	}
	for side, seat := range g.Seats {
		if seat.Holder == holder {
			g.Seats[side].Holder = play.Device
		} else if g.InRoom && seat.Holder != "" {
			g.Seats[side].Holder = "another"
		}
	}
	return g.row().Copy()
}

// Row is the copy as an owner's row. One of another version is a damaged row.
func (c Copy) Row(owner string) Row {
	seed, err := strconv.ParseUint(c.Seed, 10, 64)
	if err != nil || c.Version != copyVersion {
		c.State = "{}"
	}
	return Row{
		Heading{ID: c.ID, Owner: owner, Revision: c.Revision, Created: time.UnixMilli(c.Created), Updated: time.UnixMilli(c.Updated)},
		c.Rules, c.Start, c.Moves, record.Decision{Ending: oware.Ending(c.Ending), Winner: oware.Winner(c.Winner)}, c.Levels, seed, c.State, Stage(c.Stage),
	}
}

// Checked is Row for a copy that comes from outside. It becomes a game at one device, since only a room may say what a room holds.
func (c Copy) Checked(owner string) (Row, error) {
	g, err := c.Row(owner).Game()
	if err != nil {
		return Row{}, err
	}
	seated, err := play.New(g.Game.Game, g.Levels().Named(g.Seats[oware.South].Name, g.Seats[oware.North].Name), g.Clock, g.Seed)
	if err == nil {
		seated, err = seated.OnRung(g.Rung)
	}
	if err != nil || !IsID(g.ID) || !isDate(g.Created) || !isDate(g.Updated) || g.Waiting() || seated.People() == 0 || g.Len() > play.MaxMoves {
		return Row{}, &DamagedError{g.Heading, play.ErrBadSetup}
	}
	seated.Left, seated.Step = g.Left, g.Step
	return Game{Game: seated, Heading: g.Heading}.row(), nil
}

// IsID reports that a text has the form of an ID.
func IsID(id string) bool {
	return len(id) == idLetters && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

// isDate reports that a time can be written in JSON and in a record.
func isDate(t time.Time) bool { return t.UTC().Year() >= 1 && t.UTC().Year() <= 9999 }

// Mark is the same for copies of the same play.
func (c Copy) Mark() string { return Digest(c.Rules, c.Start, c.Moves, c.Ending, c.Winner) }

// Covers reports that a copy holds all the play that another does.
func (c Copy) Covers(other Copy) bool {
	return c.Mark() == other.Mark() || c.Rules == other.Rules && c.Start == other.Start && other.Ending == "" && strings.HasPrefix(c.Moves, other.Moves)
}

// NextID stands in for an ID that is taken. Being always the same, it lets a step that was cut short be repeated.
func NextID(id string) string { return Digest(id) }

// Digest has the form of an ID.
func Digest(parts ...string) string {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(strings.Join(parts, "\n"))) // a hash cannot fail
	return fmt.Sprintf("%016x", sum.Sum64())
}
