package api

import (
	"context"
	"slices"

	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/wire"
)

func (c *Call) compareLibrary(ctx context.Context, asked wire.Comparison) (wire.Differences, error) {
	cards, err := c.Library.Cards(ctx, c.Holder)
	differences := wire.Differences{Parts: []int{}, Forms: []library.Form{}}
	for part, sum := range library.Sums(cards) {
		if part >= len(asked.Sums) || asked.Sums[part] != sum {
			differences.Parts = append(differences.Parts, part)
		}
	}
	for _, card := range cards {
		if card.Mark != "" && slices.Contains(differences.Parts, library.PartOf(card.ID)) {
			differences.Forms = append(differences.Forms, library.Form{ID: card.ID, Mark: card.Mark})
		}
	}
	return differences, err
}

func (c *Call) readEntries(ctx context.Context, asked wire.CopyRequest) (wire.Entries, error) {
	if len(asked.IDs) > library.Batch {
		return wire.Entries{}, wire.ErrTooLarge
	}
	entries, err := c.Library.Entries(ctx, c.Holder, asked.IDs)
	return wire.Entries{Entries: append([]library.Entry{}, entries...)}, err
}

func (c *Call) mergeEntries(ctx context.Context, sent wire.Arrivals) (wire.Restored, error) {
	if len(sent.Entries) > library.Batch {
		return wire.Restored{}, wire.ErrTooLarge
	}
	count, err := c.Library.Merge(ctx, c.Holder, sent.Entries, sent.Restoring)
	return wire.Restored{Added: count.Changed, Known: count.Known, Damaged: count.Damaged}, err
}
