// Package library is all of a player's games as one collection to search and to explore:
// those that they played, which package saved keeps, and the entries that they imported or named.
package library

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/record"
)

// Kind is how a game came into the library.
type Kind string

// The kinds.
const (
	Played   Kind = "played"
	Imported Kind = "imported"
	Analysis Kind = "analysis" // an entry with a Title
)

// A Card is what a search needs of a game. That of a deleted entry has no Kind, and nor has that of a game which is not to be found.
type Card struct {
	ID                 string
	Kind               Kind
	Mark               string // an entry's; empty for a played game
	Print              string // the digest of an entry's text
	Size               int    // the bytes that an entry takes
	When               int64  // orders the library, in Unix milliseconds
	Names              [2]string
	Title, Event, Date string
	Own                [2]bool // the sides that the player played
	Winner             oware.Winner
	Rules              oware.Rules
	Start              oware.Position
	Moves              string // the main line's letters
	// Tree is empty without variations. It has each in parentheses, before the move that it replaces.
	Tree string
}

// maxTag is as much of a tag as is shown and searched, in bytes.
const maxTag = 200

func newCard(r *record.Record, game *oware.Game) Card {
	tag := func(name string) string {
		value := r.Tag(name)
		tidy, _ := play.TidyName(strings.ToValidUTF8(value[:min(len(value), maxTag)], ""))
		return tidy
	}
	card := Card{
		Names: [2]string{tag("South"), tag("North")}, Title: tag("Title"), Event: tag("Event"), Date: tag("Date"),
		Winner: game.Outcome().Winner, Rules: game.Rules(), Start: game.PositionAt(0), Moves: oware.Letters(game.Moves()),
	}
	if tree := appendTree(nil, r.Main); len(tree) > len(card.Moves) {
		card.Tree = string(tree)
	}
	return card
}

func appendTree(tree []byte, line record.Line) []byte {
	for _, node := range line.Nodes {
		for _, variation := range node.Variations {
			tree = append(appendTree(append(tree, '('), variation), ')')
		}
		tree = append(tree, node.Move.String()...)
	}
	return tree
}

// CardOf describes a game that a holder has played. One that is damaged, or that a room still runs, is not to be found.
func CardOf(row saved.Row, holder string) *Card {
	g, err := row.Game()
	if err != nil || g.Live() {
		return &Card{ID: row.ID}
	}
	card := newCard(&record.Record{Tags: g.Tags()}, g.Game.Game)
	card.ID, card.Kind, card.When = g.ID, Played, g.Updated.UnixMilli()
	for side, seat := range g.Seats {
		card.Own[side] = seat.Holder == holder || seat.Holder == play.Device
	}
	return &card
}

// dated places an imported game on the day that it was played, and within that day in the order of its file.
func dated(date string, imported int64) int64 {
	const day = 24 * 60 * 60 * 1000
	if played, err := time.Parse("2006.01.02", strings.ReplaceAll(date, ".??", ".01")); err == nil {
		return played.UnixMilli() + imported%day
	}
	return imported
}

func latestFirst(a, b *Card) int {
	if a.When != b.When {
		return cmp.Compare(b.When, a.When)
	}
	return strings.Compare(a.ID, b.ID)
}

const (
	cardVersion = "1"
	cardFields  = 19
)

// String is the card as it is stored: a line of fields parted by tabs, which a phone reads many times faster than JSON.
func (c *Card) String() string {
	var start string
	if c.Kind != "" && c.Start != opening {
		start = c.Start.String()
	}
	own := func(side oware.Side) string { return strconv.FormatBool(c.Own[side])[:1] }
	return strings.Join([]string{
		cardVersion, c.ID, string(c.Kind), c.Mark, c.Print, strconv.Itoa(c.Size), strconv.FormatInt(c.When, 10),
		c.Names[0], c.Names[1], c.Title, c.Event, c.Date, own(oware.South), own(oware.North),
		string(c.Winner), c.Rules.String(), start, c.Moves, c.Tree,
	}, "\t")
}

var opening = oware.Start()

// rulesNamed spares each card a search through the rule sets.
var rulesNamed = func() map[string]oware.Rules {
	named := map[string]oware.Rules{}
	for _, rules := range oware.AllRules() {
		named[rules.String()] = rules
	}
	return named
}()

// parse reads a stored card, unless it is damaged or of another version.
func (c *Card) parse(line string) (ok bool) {
	var f [cardFields]string
	field, from := 0, 0
	for at := 0; at < len(line) && field < cardFields-1; at++ {
		if line[at] == '\t' {
			f[field], field, from = line[from:at], field+1, at+1
		}
	}
	*c = Card{
		ID: f[1], Kind: Kind(f[2]), Mark: f[3], Print: f[4], Names: [2]string{f[7], f[8]}, Title: f[9], Event: f[10], Date: f[11],
		Own: [2]bool{f[12] == "t", f[13] == "t"}, Winner: oware.Winner(f[14]), Start: opening, Moves: f[17], Tree: line[from:],
	}
	var badSize, badTime, badStart error
	c.Size, badSize = strconv.Atoi(f[5])
	c.When, badTime = strconv.ParseInt(f[6], 10, 64)
	if c.Rules, ok = rulesNamed[f[15]]; f[16] != "" {
		c.Start, badStart = oware.ParsePosition(f[16])
	}
	return ok && f[0] == cardVersion && field == cardFields-1 && c.ID != "" && badSize == nil && badTime == nil && badStart == nil
}
