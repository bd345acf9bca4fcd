// Package saved keeps games in a Store, which knows them only as plain rows.
package saved

import (
	"context"
	"errors"
	"time"

	"example.com/oware/internal/app/play"
	"example.com/oware/record"
)

// MaxGames is the most games that one owner can keep.
const MaxGames = 10_000

// The errors that callers act on.
var (
	ErrNotFound = errors.New("no such game")
	ErrStale    = errors.New("the game has changed since it was read")
	ErrFull     = errors.New("too many games")
	ErrTaken    = errors.New("another game has that ID")
	ErrNotSaved = errors.New("the change could not be stored")
	// ErrStoreDamaged is of the whole store. One game's is a *DamagedError.
	ErrStoreDamaged = errors.New("the database is damaged")
)

// Store holds rows. A write has reached the disk, if there is one, when it returns.
type Store interface {
	// Create fails with ErrFull if the owner has MaxGames, and with ErrTaken.
	Create(Row) error
	// Update replaces the revision before the row's, or fails with ErrStale.
	Update(Row) error
	// Get returns a game that a browser made or joined.
	Get(ctx context.Context, holder, id string) (Row, error)
	// List gives the IDs and revisions of some of a browser's games, the last played first.
	List(ctx context.Context, holder string, skip, count int) ([]Heading, error)
	// Delete takes a game from one browser's list.
	Delete(holder, id string) error
}

// Stage is how far a room's game has come. It is empty for a game at one device.
type Stage string

// The stages.
const (
	Waiting Stage = "waiting"
	Playing Stage = "playing"
	Over    Stage = "over"
)

// Heading is what is known of a stored game without reading its moves.
type Heading struct {
	ID               string
	Owner, Guest     string // the browsers that made it and joined it
	Revision         int
	Created, Updated time.Time
	Listed           bool
}

// Game is a stored game.
type Game struct {
	play.Game
	Heading
	InRoom bool
}

// Stage is how far the game has come, if it is in a room.
func (g Game) Stage() Stage {
	switch {
	case !g.InRoom:
		return ""
	case g.Waiting():
		return Waiting
	case g.Over():
		return Over
	}
	return Playing
}

// Live reports that a room is still running the game.
func (g Game) Live() bool { return g.InRoom && !g.Over() }

// Record is the game with its date, its players and its clock.
func (g Game) Record() *record.Record {
	r := record.New(g.Game.Game)
	r.Tags = g.Tags()
	return r
}

// Tags are those of its record.
func (g Game) Tags() []record.Tag {
	var r record.Record
	r.SetTag("Date", g.Created.Format("2006.01.02"))
	g.Tag(&r)
	return r.Tags
}

const idLetters = 16 // 80 bits

// NewID returns an ID that cannot be guessed.
func NewID() string {
	const letters = "abcdefghijklmnopqrstuvwxyz234567"
	id := secretBytes(idLetters)
	for i, b := range id {
		id[i] = letters[int(b)%len(letters)]
	}
	return string(id)
}

// Create stores a new game, with its ID and its times.
func Create(store Store, g Game) (Game, error) {
	row := NewRow(g)
	g.Heading = row.Heading
	return g, store.Create(row)
}

// NewRow is a new game, with its ID and its times, ready to be stored.
func NewRow(g Game) Row {
	g.ID, g.Created = NewID(), time.Now()
	g.Updated = g.Created
	return g.row()
}

// Update stores what a game has become as its next revision, unless another change has come first.
func Update(store Store, g Game, next play.Game) (Game, error) {
	g.Game, g.Revision, g.Updated = next, g.Revision+1, time.Now()
	return g, store.Update(g.row())
}

// Get returns one of a browser's games.
func Get(ctx context.Context, store Store, holder, id string) (Game, error) {
	row, err := store.Get(ctx, holder, id)
	if err != nil {
		return Game{}, err
	}
	return row.Game()
}
