package api

import (
	"context"
	"errors"
	"math"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
)

func (c *Call) listCopies(ctx context.Context, asked wire.StampRequest) ([]wire.Stamp, error) {
	stamps := []wire.Stamp{}
	if asked.ID != "" {
		copies, err := c.readCopies(ctx, wire.CopyRequest{IDs: []string{asked.ID}})
		for _, g := range copies.Games {
			stamps = append(stamps, wire.Stamp{ID: g.ID, Revision: g.Revision})
		}
		return stamps, err
	}
	headings, err := c.Store.List(ctx, c.Holder, 0, math.MaxInt32)
	for _, g := range headings {
		stamps = append(stamps, wire.Stamp{ID: g.ID, Revision: g.Revision})
	}
	return stamps, err
}

// readCopies leaves out the games that are not there.
func (c *Call) readCopies(ctx context.Context, asked wire.CopyRequest) (wire.Copies, error) {
	copies := wire.Copies{Games: []saved.Copy{}}
	if len(asked.IDs) > wire.MaxCopies {
		return copies, wire.ErrTooLarge
	}
	for _, id := range asked.IDs {
		if row, err := c.Store.Get(ctx, c.Holder, id); err == nil {
			copies.Games = append(copies.Games, row.CopyFor(c.Holder))
		} else if !errors.Is(err, saved.ErrNotFound) {
			return copies, err
		} else if c.WasDeleted == nil {
			continue
		} else if deleted, err := c.WasDeleted(ctx, c.Holder, id); err != nil {
			return copies, err
		} else if deleted {
			copies.Deleted = append(copies.Deleted, id)
		}
	}
	return copies, nil
}

// createCopy is refused as stale if this browser has the ID already, and as taken if another has.
func (c *Call) createCopy(ctx context.Context, game saved.Copy) (none wire.Nothing, _ error) {
	row, err := game.Checked(c.Holder)
	if err != nil {
		return none, wire.ErrBadRequest
	}
	if err = c.Store.Create(row); errors.Is(err, saved.ErrTaken) {
		if _, err := c.Store.Get(ctx, c.Holder, row.ID); err == nil {
			return none, wire.ErrStale
		}
	}
	return none, err
}

// updateCopy replaces the revision before the copy's.
func (c *Call) updateCopy(ctx context.Context, game saved.Copy) (none wire.Nothing, _ error) {
	held, err := c.Store.Get(ctx, c.Holder, game.ID)
	if err != nil {
		return none, err
	}
	row, err := game.Checked(c.Holder)
	if err != nil || held.Stage != "" || held.Rules != row.Rules || held.Start != row.Start {
		return none, wire.ErrBadRequest
	}
	if err = c.Store.Update(row); errors.Is(err, saved.ErrStale) {
		err = wire.ErrStale
	}
	return none, err
}

func (c *Call) restoreGames(ctx context.Context, backup wire.Copies) (count wire.Restored, _ error) {
	if len(backup.Games) > wire.MaxCopies {
		return count, wire.ErrTooLarge
	}
	for _, game := range backup.Games {
		row, err := game.Checked(c.Holder)
		if saved.Stage(game.Stage) == saved.Waiting {
			count.Known++
		} else if err != nil {
			count.Damaged++
		} else if news, err := saved.Merge(ctx, c.Store, row); err != nil {
			return count, err
		} else if news {
			count.Added++
		} else {
			count.Known++
		}
	}
	return count, nil
}
