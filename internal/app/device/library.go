package device

import (
	"context"
	"slices"

	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/wire"
)

// syncLibrary merges the server's entries into the device's, and then sends what the server still lacks.
// Entries carry their own past, so nothing is noted between times, and any step may be cut short or repeated.
func (m *mirror) syncLibrary(ctx context.Context) error {
	cards, err := m.library.Cards(ctx, play.Device)
	if err != nil {
		return err
	}
	var differences wire.Differences
	sums := library.Sums(cards)
	if err := m.server(ctx, "compareLibrary", wire.Comparison{Sums: sums[:]}, &differences); err != nil || len(differences.Parts) == 0 {
		return err
	}
	ours, theirs := map[string]string{}, map[string]string{}
	for _, card := range cards {
		if ours[card.ID] = card.Mark; !slices.Contains(differences.Parts, library.PartOf(card.ID)) {
			theirs[card.ID] = card.Mark
		}
	}
	var wanted []string
	for _, form := range differences.Forms {
		if theirs[form.ID] = form.Mark; ours[form.ID] != form.Mark {
			wanted = append(wanted, form.ID)
		}
	}
	if err := m.takeEntries(ctx, wanted); err != nil {
		return err
	}
	if cards, err = m.library.Cards(ctx, play.Device); err != nil {
		return err
	}
	unsent := slices.DeleteFunc(slices.Clone(cards), func(card *library.Card) bool { return card.Mark == "" || card.Mark == theirs[card.ID] })
	return m.library.InBatches(ctx, play.Device, unsent, func(entries []library.Entry) error {
		return m.server(ctx, "mergeEntries", wire.Arrivals{Entries: entries}, new(wire.Restored))
	})
}

func (m *mirror) takeEntries(ctx context.Context, ids []string) error {
	for batch := range slices.Chunk(ids, library.Batch) {
		var read wire.Entries
		if err := m.server(ctx, "readEntries", wire.CopyRequest{IDs: batch}, &read); err != nil {
			return err
		}
		count, err := m.library.Merge(ctx, play.Device, read.Entries, false)
		if count.Changed > 0 {
			m.changed("")
		}
		if err != nil {
			return err
		}
	}
	return nil
}
