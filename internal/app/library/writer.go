package library

import (
	"context"
	"errors"
	"time"

	"example.com/oware/internal/app/saved"
	"example.com/oware/record"
)

// A writer gathers changes to one library, holds them to its limits, and stores them a batch at a time.
type writer struct {
	store       Store
	holder      string
	cards       map[string]*Card // as they will be once all is stored
	count, size int
	pending     map[string]Change
}

// write stores what work has put, even if it then fails. If another tab comes first it starts again.
func (l *Library) write(ctx context.Context, holder string, work func(*writer) error) (err error) {
	const tries = 5
	for range tries {
		var cards []*Card
		if cards, err = l.Cards(ctx, holder); err != nil {
			return err
		}
		w := &writer{store: l.store, holder: holder, cards: make(map[string]*Card, len(cards)), pending: map[string]Change{}}
		for _, c := range cards {
			w.cards[c.ID] = c
			w.tally(c, 1)
		}
		err = work(w)
		if unstored := w.flush(); unstored != nil {
			err = unstored
		}
		if !errors.Is(err, saved.ErrStale) {
			break
		}
	}
	return err
}

func (w *writer) tally(c *Card, times int) {
	if w.size += times * c.Size; c.isEntry() {
		w.count += times
	}
}

// held gives the zero Entry for one that was never there.
func (w *writer) held(ctx context.Context, id string) (Entry, error) {
	if change, ok := w.pending[id]; ok || w.cards[id] == nil {
		return change.Entry, nil
	}
	found, err := w.store.Entries(ctx, w.holder, []string{id})
	if len(found) == 0 {
		return Entry{}, err
	}
	return found[0], err
}

func (w *writer) put(f filing) error {
	old := w.cards[f.ID]
	if old == nil {
		old = new(Card)
	}
	adds, grows := f.card.isEntry() && !old.isEntry(), f.card.Size-old.Size
	if adds && w.count >= MaxEntries || grows > 0 && w.size+grows > MaxBytes {
		return ErrFull
	}
	change := Change{f.Entry, f.card.String(), f.card.Mark, old.Mark}
	if earlier, ok := w.pending[f.ID]; ok {
		change.Replaces = earlier.Replaces
	}
	w.tally(old, -1)
	w.tally(&f.card, 1)
	if w.cards[f.ID], w.pending[f.ID] = &f.card, change; len(w.pending) >= Batch {
		return w.flush()
	}
	return nil
}

func (w *writer) flush() error {
	changes := make([]Change, 0, len(w.pending))
	for _, change := range w.pending {
		changes = append(changes, change)
	}
	if clear(w.pending); len(changes) == 0 {
		return nil
	}
	return w.store.PutEntries(w.holder, changes)
}

// next is the form that follows whatever has an ID.
func (w *writer) next(ctx context.Context, id, text string, r *record.Record, now time.Time) (filing, error) {
	held, err := w.held(ctx, id)
	if err != nil {
		return filing{}, err
	}
	return held.then(id, text, now).file(r)
}

// Keep stores a record in the place of the entry that has a form. If that has changed meanwhile, or
// there is none, the record becomes an entry of its own. Keeping it again changes nothing.
func (l *Library) Keep(ctx context.Context, holder string, was Form, r *record.Record) (kept *Card, _ error) {
	text, err := textOf(r)
	if err == nil { // reading tidies the tags, as an import would
		r, err = Entry{Version: entryVersion, Text: text}.Record()
	}
	if err == nil {
		text, err = textOf(r)
	}
	if err != nil {
		return nil, err
	}
	digest := saved.Digest(text)
	err = l.write(ctx, holder, func(w *writer) error {
		id := was.ID
		if c := w.cards[id]; c == nil || !c.isEntry() || c.Mark != was.Mark && c.Print != digest {
			for id = digest; w.cards[id] != nil && w.cards[id].Kind != "" && w.cards[id].Print != digest; {
				id = saved.NextID(id)
			}
		}
		if kept = w.cards[id]; kept != nil && kept.Print == digest {
			return nil
		}
		f, err := w.next(ctx, id, text, r, time.Now())
		if kept = &f.card; err != nil {
			return err
		}
		return w.put(f)
	})
	return kept, err
}

// Delete deletes the entries among some cards, and leaves the games that were played.
func (l *Library) Delete(ctx context.Context, holder string, cards []*Card) error {
	return l.write(ctx, holder, func(w *writer) error {
		return l.InBatches(ctx, holder, cards, func(entries []Entry) error {
			for _, e := range entries {
				if e.Deleted() {
					continue
				}
				f, _ := e.then(e.ID, "", time.Now()).file(nil) // only a record can be refused
				if err := w.put(f); err != nil {
					return err
				}
			}
			return nil
		})
	})
}
