package room

import (
	"context"
	"time"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
)

// An Organiser runs the tournaments whose games are in a hall.
type Organiser interface {
	// MayWatch refuses somebody who may not see a club's games.
	MayWatch(ctx context.Context, club, holder string) error
	// Ended is told of a game whose end has been stored. It must not wait for anything.
	Ended(saved.Game)
}

// Organise names the organiser, before anybody enters.
func (h *Hall) Organise(o Organiser) { h.organiser = o }

// with does something to a room, whether or not anybody is in it.
func (h *Hall) with(ctx context.Context, id string, do func(*room) error) error {
	r := h.hold(id)
	defer h.release(r)
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.load(ctx); err != nil {
		return err
	}
	return do(r)
}

// Run keeps a room's time going with nobody in it, and returns its game with the clocks as they read.
func (h *Hall) Run(ctx context.Context, id string) (g saved.Game, err error) {
	err = h.with(ctx, id, func(r *room) error {
		if r.stopWatch == nil && len(r.visits) == 0 {
			r.rearrange()
		}
		g = r.game
		g.Left = g.LeftAfter(r.elapsed())
		return nil
	})
	return g, err
}

// Reseat changes who holds the seats of a game that goes on, and their names.
func (h *Hall) Reseat(ctx context.Context, id string, seats [2]play.Seat) error {
	return h.with(ctx, id, func(r *room) error {
		if r.game.Over() || r.game.Seats == seats {
			return nil
		}
		return r.change(r.elapsed(), play.Reseat(seats))
	})
}

// Halt ends a game that no longer counts. One that had not begun leaves no trace.
func (h *Hall) Halt(ctx context.Context, id string) error {
	return h.with(ctx, id, func(r *room) error {
		switch {
		case r.game.Over():
			return nil
		case r.game.Unbegun():
			return r.cancel()
		}
		return r.change(r.elapsed(), play.Halt)
	})
}

// grace is the time left for a first move.
func (r *room) grace() time.Duration {
	if !r.game.AwaitsFirstMove() {
		return 0
	}
	return max(0, r.game.Fixture.Grace-time.Since(r.turnSince))
}

// noShow has nobody to tell of a failure, which pauses the room and gives the player their grace again.
func (r *room) noShow() { _ = r.change(0, play.NoShow(r.came[r.game.Turn().Other()])) }
