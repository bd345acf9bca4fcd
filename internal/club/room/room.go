package room

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
)

// A write that takes longer than this is an outage, and costs no clock time.
const slowWrite = 500 * time.Millisecond

// A room is a live game. Every change is stored before anybody is told of it.
// Time is charged only while a server holds the room and can store it, so an outage costs nobody anything.
type room struct {
	hall *Hall
	id   string
	// These two are guarded by the hall's lock.
	holds  int
	hosted bool // it waits to be joined, and its maker is here

	mu        sync.Mutex
	game      saved.Game // without an ID until loaded
	gone      bool       // it was cancelled or has expired
	paused    bool       // the last write failed
	since     time.Time  // from when the running clock is charged
	turnSince time.Time  // from when a fixture's grace runs
	came      [2]bool    // the seat's holder has been here
	visits    map[*Visit]bool
	watchers  int
	awaySince [2]time.Time // zero while the seat's holder is here
	// stopWatch ends what the room is waiting for: a deadline, or the computer's move.
	stopWatch func()
}

func (r *room) admit(ctx context.Context, v *Visit) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.load(ctx); err != nil {
		return err
	}
	r.visits[v] = true
	r.rearrange()
	return nil
}

func (r *room) load(ctx context.Context) (err error) {
	if r.game.ID == "" {
		if r.game, err = r.hall.Find(ctx, r.id); err != nil {
			return err
		}
		r.since, r.turnSince, r.gone = time.Now(), time.Now(), r.expired()
	}
	if r.gone {
		return saved.ErrNotFound
	}
	return nil
}

func (r *room) expired() bool { return r.game.Waiting() && time.Since(r.game.Created) >= expiry }

// rearrange follows any change: it notes who is away, sets the watch and tells everybody.
func (r *room) rearrange() {
	var here [2]bool
	r.watchers = 0
	for v := range r.visits {
		if side, seated := r.game.SideOf(v.holder); seated {
			here[side], r.came[side] = true, true
		} else {
			r.watchers++
		}
		select {
		case v.changed <- struct{}{}:
		default: // it has yet to look at an earlier change, and will see this one too
		}
	}
	r.hall.noteHost(r, r.game.Waiting() && here != [2]bool{})
	for side, seat := range r.game.Seats {
		if here[side] || seat.Holder == "" || r.game.Waiting() {
			r.awaySince[side] = time.Time{}
		} else if r.awaySince[side].IsZero() {
			r.awaySince[side] = time.Now()
		}
	}
	if !r.game.Running() && !r.game.ComputerToMove() {
		r.endWatch() // what to wait for depends on who is here
	}
	if r.stopWatch == nil && !r.gone {
		r.watch()
	}
}

// elapsed is the time that the mover has yet to be charged.
func (r *room) elapsed() time.Duration {
	if r.paused {
		return 0
	}
	return time.Since(r.since)
}

// change acts on the game, stores that and makes it the room's.
func (r *room) change(elapsed time.Duration, actions ...play.Action) error {
	charged, g := time.Now(), r.game
	next, err := g.Apply(elapsed, actions...)
	if err != nil {
		return err
	}
	if g.Waiting() {
		g.Guest = guestOf(next, g.Owner)
	}
	if next.RematchAgreed {
		if next.Rematch, err = r.hall.create(next.Next(rand.Uint64()), g.Listed); err != nil {
			return err
		}
	}
	if g, err = saved.Update(r.hall.store, g, next); err != nil {
		r.game.Left = r.game.LeftAfter(elapsed)
		return r.pause(err)
	}
	// A new turn begins once it is stored, but an offer does not stop the clock.
	if g.Step != r.game.Step || time.Since(charged) > slowWrite {
		charged = time.Now()
	}
	if g.Step != r.game.Step || r.paused {
		r.turnSince = time.Now()
	}
	if g.Fixture != nil && g.Over() && !r.game.Over() {
		r.hall.organiser.Ended(g)
	}
	r.game, r.since, r.paused = g, charged, false
	r.renew()
	return nil
}

// pause stops the clocks after a failed write, until one works.
func (r *room) pause(err error) error {
	if errors.Is(err, saved.ErrStale) { // both players have deleted the game
		r.gone = true
	} else if !r.paused {
		r.hall.log.Error("a room is paused", "error", err)
	}
	r.paused = true
	r.renew()
	return err
}

func (r *room) cancel() error {
	if err := r.hall.store.CancelRoom(r.id); err != nil {
		return r.pause(err)
	}
	r.gone = true
	r.hall.waiting.remove(r.id)
	r.renew()
	return nil
}

// renew tells of a change, and waits for what follows from it.
func (r *room) renew() {
	defer r.hall.release(r.hall.hold(r.id)) // the room must not leave the hall between one watch and the next
	r.endWatch()
	r.rearrange()
}
