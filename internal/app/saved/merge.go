package saved

import (
	"context"
	"errors"
)

// Merge adds a row to its owner's games with nothing overwritten, and reports whether it brought anything new.
// Of two copies of a game the one that goes further stays; where they part, both do. Merging it again changes nothing.
func Merge(ctx context.Context, store Store, row Row) (news bool, err error) {
	for {
		held, err := store.Get(ctx, row.Owner, row.ID)
		switch {
		case errors.Is(err, ErrNotFound):
			if err = store.Create(row); !errors.Is(err, ErrTaken) {
				return err == nil, err
			}
			row.ID = Digest(row.ID, row.Owner)
		case err != nil:
			return false, err
		case held.Copy().Covers(row.Copy()):
			return false, nil
		case held.Stage == "" && row.Copy().Covers(held.Copy()):
			row.Revision = held.Revision + 1
			return true, store.Update(row)
		default:
			row.ID = Digest(row.ID, row.Copy().Mark())
		}
	}
}
