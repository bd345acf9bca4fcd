package room

import (
	"context"
	"errors"
	"slices"

	"example.com/oware/internal/app/saved"
)

// Rewrite keeps some rooms still while write changes their seats in the store, or deletes them, and then tells their visitors.
func (h *Hall) Rewrite(ctx context.Context, ids []string, write func() error) error {
	var rooms []*room
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) { // in order, since two may do this at once
		r := h.hold(id)
		defer h.release(r)
		r.mu.Lock()
		defer r.mu.Unlock()
		rooms = append(rooms, r)
	}
	if err := write(); err != nil {
		return err
	}
	for _, r := range rooms {
		if r.game.ID != "" {
			r.reload(context.WithoutCancel(ctx))
		}
	}
	return nil
}

func (r *room) reload(ctx context.Context) {
	if g, err := r.hall.Find(ctx, r.id); err == nil {
		r.game = g
	} else if r.gone = true; errors.Is(err, saved.ErrNotFound) {
		r.hall.waiting.remove(r.id)
	}
	r.renew()
}
