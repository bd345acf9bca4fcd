// Package record reads and writes records of oware games.
//
// A [Reader] takes OGN, PlayStrategy's PGN and move lists, plain letters,
// scoresheets and positions, in the encodings that people save them in, and
// finds the form by itself. A [Writer] writes OGN, which keeps all that a
// [Record] holds, or one of two simpler forms.
package record

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/oware"
)

// MaxBytes is the most text that one game may have, in reading and in writing.
// A game may also have 100,000 moves, and variations nested 100 deep.
const MaxBytes = 4 << 20

const (
	maxMoves   = 100_000 // with those of its variations
	maxNesting = 100     // variations within variations
)

// Record is a game with its tags and annotations.
type Record struct {
	// Tags describe the game. Variant, FEN, Result, Termination and Winner are
	// not among them: they follow from the fields below.
	Tags  []Tag
	Rules oware.Rules
	Start oware.Position // never the zero value: use oware.Start()
	Main  Line
	// Decision is how the players ended a game that the board had not.
	Decision Decision
}

// Tag is a named fact about a game, such as its Event, Date, South or North.
type Tag struct{ Name, Value string }

// Line is a run of moves: the game itself, or a variation.
type Line struct {
	Comment string // before the first move
	Nodes   []Node
}

// Node is a move with its annotations.
type Node struct {
	Move    oware.Move
	Marks   []Mark
	Comment string
	// Clock is the mover's time left after the move, if that was recorded.
	Clock *time.Duration
	// Variations are what could have been played instead of Move.
	Variations []Line
}

// Mark is a judgement of a move, numbered as in PGN, where 3 is written $3 or !!.
type Mark uint8

// The marks that have a sign of their own.
const (
	Good        Mark = 1 + iota // !
	Mistake                     // ?
	Brilliant                   // !!
	Blunder                     // ??
	Interesting                 // !?
	Dubious                     // ?!
)

var markSigns = []string{Good: "!", Mistake: "?", Brilliant: "!!", Blunder: "??", Interesting: "!?", Dubious: "?!"}

// String returns the mark's sign, or else its number after a $.
func (m Mark) String() string {
	if m.hasSign() {
		return markSigns[m]
	}
	return fmt.Sprintf("$%d", uint8(m))
}

func (m Mark) hasSign() bool { return Good <= m && m <= Dubious }

// Decision is an ending that the moves cannot show: agreement, a draw, resignation,
// time, abandonment, or the majority at which a traditional game was left. It is
// taken at its word, as by [oware.Game.Declare]. The zero value is no decision.
type Decision struct {
	Ending oware.Ending
	Winner oware.Winner
}

func (d Decision) apply(game *oware.Game) error {
	if d.Ending == "" {
		return nil
	}
	return game.Declare(d.Ending, d.Winner)
}

// New returns the record of a game, with no tags.
func New(game *oware.Game) *Record {
	r := &Record{Rules: game.Rules(), Start: game.PositionAt(0)}
	for _, m := range game.Moves() {
		r.Main.Nodes = append(r.Main.Nodes, Node{Move: m})
	}
	if undone := game.Clone(); undone.Undo() && undone.Len() == game.Len() {
		r.Decision = Decision{game.Outcome().Ending, game.Outcome().Winner}
	}
	return r
}

// Game plays the main line and the decision. It cannot fail for a record as
// Read or New returned it.
func (r *Record) Game() (*oware.Game, error) {
	game := oware.NewGameFrom(r.Start, r.Rules)
	for _, node := range r.Main.Nodes {
		if err := game.Play(node.Move); err != nil {
			return nil, illegal(game, 0, err)
		}
	}
	return game, r.Decision.apply(game)
}

// Tag returns a tag's value, or "" if there is none.
func (r *Record) Tag(name string) string {
	if i := r.tagIndex(name); i >= 0 {
		return r.Tags[i].Value
	}
	return ""
}

// SetTag gives a tag a value. The value "" removes it. Other programs' names
// for the players, such as P1 and White, become South and North.
func (r *Record) SetTag(name, value string) {
	name, _ = standardName(name)
	switch i := r.tagIndex(name); {
	case i >= 0 && value == "":
		r.Tags = slices.Delete(r.Tags, i, i+1)
	case i >= 0:
		r.Tags[i].Value = value
	case value != "":
		r.Tags = append(r.Tags, Tag{name, value})
	}
}

func (r *Record) tagIndex(name string) int {
	return slices.IndexFunc(r.Tags, func(t Tag) bool { return strings.EqualFold(t.Name, name) })
}
