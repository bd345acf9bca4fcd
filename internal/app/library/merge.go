package library

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"example.com/oware/internal/app/saved"
)

// A Form names an entry as it once stood.
type Form struct {
	ID   string `json:"id"`
	Mark string `json:"mark"`
}

// Parts is the number of parts in which two libraries are compared, so that a change costs only its part's marks.
const Parts = 32

// PartOf gives an entry's part.
func PartOf(id string) int { return int(id[len(id)-1]+id[len(id)/2]*16) % Parts }

// Sums gives a text for each part, which is the same in libraries that agree on it.
func Sums(cards []*Card) (sums [Parts]string) {
	var totals [Parts]uint64
	for _, c := range cards {
		if mark, err := strconv.ParseUint(c.Mark, 16, 64); err == nil {
			id, _ := strconv.ParseUint(c.ID, 16, 64) // the mark alone tells of one with other letters
			totals[PartOf(c.ID)] += mark * (id | 1)
		}
	}
	for part, total := range totals {
		sums[part] = strconv.FormatUint(total, 36)
	}
	return sums
}

// Merged counts what became of some entries.
type Merged struct{ Changed, Known, Damaged int }

// Merge takes in entries from another copy of the library. Two copies that merge each other's end the same.
// A later form replaces an earlier, an edit outlives a deletion, and where both were edited both are kept.
// When restoring, an entry that was deleted comes back.
func (l *Library) Merge(ctx context.Context, holder string, entries []Entry, restoring bool) (count Merged, _ error) {
	err := l.write(ctx, holder, func(w *writer) error {
		count = Merged{}
		for _, e := range entries {
			f, err := e.checked()
			if err != nil {
				count.Damaged++
			} else if restoring && e.Deleted() {
				count.Known++
			} else if changed, err := w.merge(ctx, f, restoring); err != nil {
				return err
			} else if changed {
				count.Changed++
			} else {
				count.Known++
			}
		}
		return nil
	})
	return count, err
}

func (w *writer) merge(ctx context.Context, theirs filing, restoring bool) (changed bool, _ error) {
	if c := w.cards[theirs.ID]; c == nil {
		return true, w.put(theirs)
	} else if c.Mark == theirs.card.Mark || c.Mark == "" || restoring && c.Print == theirs.card.Print {
		return false, nil
	}
	ours, err := w.held(ctx, theirs.ID)
	if err != nil {
		return false, err
	}
	if restoring && ours.Deleted() {
		if theirs, err = ours.then(ours.ID, theirs.Text, time.Now()).checked(); err != nil {
			return false, err
		}
	}
	winner, loser, parted := settle(ours, theirs.Entry)
	if parted {
		loser.ID = saved.Digest(loser.ID, loser.Mark())
		if apart, err := loser.checked(); err == nil {
			if changed, err = w.merge(ctx, apart, restoring); err != nil {
				return false, err
			}
		}
	}
	if winner.Mark() == ours.Mark() {
		return changed, nil
	}
	return true, w.put(theirs)
}

// settle chooses between two forms of an entry by one order of all forms, or three devices could take turns for ever.
// If the two have parted, the loser is to be kept too.
func settle(a, b Entry) (winner, loser Entry, parted bool) {
	if cmp.Or(cmp.Compare(a.Revision, b.Revision), cmp.Compare(len(a.Text), len(b.Text)), cmp.Compare(a.Mark(), b.Mark())) < 0 {
		a, b = b, a
	}
	return a, b, !b.Deleted() && a.Text != b.Text && !a.replaces(b)
}

// replaces is false for a deletion of a game that was since imported afresh on another device.
func (e Entry) replaces(other Entry) bool {
	return slices.Contains(e.Past, other.Mark()) && (!e.Deleted() || e.Updated >= other.Updated)
}
