package library

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"

	"example.com/oware/internal/app/saved"
)

// The most that one library holds. They keep its backup within what can be restored.
const (
	MaxEntries = 50_000
	MaxBytes   = 48 << 20
)

// ErrFull says that a library is at one of its limits.
var ErrFull = errors.New("the library is full")

// Store holds entries and their cards. A write has reached the disk, if there is one, when it returns.
type Store interface {
	// CardsVersion changes whenever a holder's cards do.
	CardsVersion(ctx context.Context, holder string) (string, error)
	// Cards gives them all, a line each.
	Cards(ctx context.Context, holder string) (string, error)
	// Entries leaves out those that are not there.
	Entries(ctx context.Context, holder string, ids []string) ([]Entry, error)
	// PutEntries makes all the changes, or none with saved.ErrStale.
	PutEntries(holder string, changes []Change) error
}

// A Change stores an entry in the place of another form of it.
type Change struct {
	Entry    Entry  `json:"entry"`
	Card     string `json:"card"`
	Mark     string `json:"mark"`
	Replaces string `json:"replaces"` // the mark of that form; empty for none
}

// Games are the games that were played.
type Games interface {
	List(ctx context.Context, holder string, skip, count int) ([]saved.Heading, error)
	Rows(ctx context.Context, holder string, ids []string) ([]saved.Row, error)
}

// Library keeps the cards of those who used it lately in memory. It is safe for concurrent use.
type Library struct {
	store Store
	games Games

	mu      sync.Mutex
	drawers map[string]*drawer
}

// New returns a library. The games are nil where the store has their cards too.
func New(store Store, games Games) *Library {
	return &Library{store: store, games: games, drawers: map[string]*drawer{}}
}

// A drawer is one holder's cards.
type drawer struct {
	mu      sync.Mutex
	version string
	stored  []*Card
	played  map[string]revised
	all     []*Card // nil once either has changed
}

type revised struct {
	*Card
	revision int
}

const openDrawers = 32

func (l *Library) drawer(holder string) *drawer {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.drawers[holder] == nil {
		for other := range l.drawers {
			if len(l.drawers) >= openDrawers {
				delete(l.drawers, other)
			}
		}
		l.drawers[holder] = new(drawer)
	}
	return l.drawers[holder]
}

// Cards gives a holder's cards, the latest first. They must not be changed.
func (l *Library) Cards(ctx context.Context, holder string) ([]*Card, error) {
	d := l.drawer(holder)
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := errors.Join(d.readStored(ctx, l.store, holder), d.readPlayed(ctx, l.games, holder)); err != nil {
		return nil, err
	}
	if d.all == nil {
		d.all = slices.Clone(d.stored)
		for _, game := range d.played {
			d.all = append(d.all, game.Card)
		}
		slices.SortFunc(d.all, latestFirst)
	}
	return d.all, nil
}

func (d *drawer) readStored(ctx context.Context, store Store, holder string) error {
	version, err := store.CardsVersion(ctx, holder) // first, so that a change meanwhile is read again
	if err != nil || version == d.version {
		return err
	}
	lines, err := store.Cards(ctx, holder)
	if err != nil {
		return err
	}
	each := strings.Split(lines, "\n")
	cards, stored, unread := make([]Card, len(each)), make([]*Card, 0, len(each)), []string{}
	for n, line := range each {
		if c := &cards[n]; c.parse(line) {
			stored = append(stored, c)
		} else if c.ID != "" {
			unread = append(unread, c.ID)
		}
	}
	// A card only repeats its entry, so one that is damaged or of another version is made again.
	for ids := range slices.Chunk(unread, Batch) {
		entries, err := store.Entries(ctx, holder, ids)
		if err != nil {
			return err
		}
		for _, e := range entries {
			if f, err := e.checked(); err == nil {
				stored = append(stored, &f.card)
			}
		}
	}
	d.version, d.stored, d.all = version, stored, nil
	return nil
}

// readPlayed reads only the games that have changed.
func (d *drawer) readPlayed(ctx context.Context, games Games, holder string) error {
	if games == nil {
		return nil
	}
	headings, err := games.List(ctx, holder, 0, math.MaxInt32)
	if err != nil {
		return err
	}
	played, changed := make(map[string]revised, len(headings)), []string{}
	for _, game := range headings {
		if known, ok := d.played[game.ID]; ok && known.revision == game.Revision {
			played[game.ID] = known
		} else {
			changed = append(changed, game.ID)
		}
	}
	for ids := range slices.Chunk(changed, Batch) {
		rows, err := games.Rows(ctx, holder, ids)
		if err != nil {
			return err
		}
		for _, row := range rows {
			played[row.ID] = revised{CardOf(row, holder), row.Revision}
		}
	}
	if len(changed) > 0 || len(played) != len(d.played) {
		d.played, d.all = played, nil
	}
	return nil
}

// Entries gives those of some entries that are there, deleted or not.
func (l *Library) Entries(ctx context.Context, holder string, ids []string) ([]Entry, error) {
	return l.store.Entries(ctx, holder, ids)
}

// Entry fails with saved.ErrNotFound, for a deleted one too.
func (l *Library) Entry(ctx context.Context, holder, id string) (Entry, error) {
	found, err := l.store.Entries(ctx, holder, []string{id})
	if err != nil {
		return Entry{}, err
	} else if len(found) == 0 || found[0].Deleted() {
		return Entry{}, saved.ErrNotFound
	}
	return found[0], nil
}

// Each visits the entries that are not deleted, the oldest first, with few in memory at a time.
func (l *Library) Each(ctx context.Context, holder string, visit func(Entry) error) error {
	cards, err := l.Cards(ctx, holder)
	if err != nil {
		return err
	}
	cards = slices.DeleteFunc(slices.Clone(cards), func(c *Card) bool { return !c.isEntry() })
	slices.Reverse(cards)
	return l.InBatches(ctx, holder, cards, func(entries []Entry) error {
		for _, e := range entries {
			if e.Deleted() {
				continue
			} else if err := visit(e); err != nil {
				return err
			}
		}
		return nil
	})
}

// isEntry is false for a deleted one.
func (c *Card) isEntry() bool { return c.Kind == Imported || c.Kind == Analysis }

// Batch is the most entries that are read, sent or stored at once.
const Batch = 500

// InBatches reads the entries of some cards, in their order, and as many at a time as one request may carry.
func (l *Library) InBatches(ctx context.Context, holder string, cards []*Card, visit func([]Entry) error) error {
	for len(cards) > 0 {
		ids, place := []string{}, map[string]int{}
		for size := 0; len(cards) > 0 && len(ids) < Batch && (size == 0 || size+cards[0].Size <= MaxText); cards = cards[1:] {
			place[cards[0].ID], ids, size = len(ids), append(ids, cards[0].ID), size+cards[0].Size
		}
		entries, err := l.store.Entries(ctx, holder, ids)
		if err != nil {
			return err
		}
		slices.SortFunc(entries, func(a, b Entry) int { return place[a.ID] - place[b.ID] })
		if err := visit(entries); err != nil {
			return err
		}
	}
	return nil
}
