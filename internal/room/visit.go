package room

import (
	"context"
	"time"

	"example.com/oware"
	"example.com/oware/internal/store"
)

// A Visit is one browser's presence in a room.
type Visit struct {
	room    *room
	holder  string
	changed chan struct{}
}

// Changed gets a value when the room has changed. Changes that a slow visitor
// misses are merged, so it holds up nobody.
func (v *Visit) Changed() <-chan struct{} { return v.changed }

// Leave ends the visit.
func (v *Visit) Leave() {
	r := v.room
	r.mu.Lock()
	delete(r.visits, v)
	r.rearrange()
	r.mu.Unlock()
	r.hall.release(r)
}

// Snapshot is a room at one moment. Its game must not be changed.
type Snapshot struct {
	Game *store.Game
	State
	Gone    bool
	Running bool
	// Side is the visitor's seat, if it is Seated.
	Side   oware.Side
	Seated bool
	// Away is how long each player has been gone, or nil.
	Away     [2]*time.Duration
	Watchers int
}

// Snapshot returns the room as it stands, with the clocks as they read.
func (v *Visit) Snapshot() Snapshot {
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	s := Snapshot{Game: r.game, State: r.state, Gone: r.gone, Watchers: r.watchers, Running: r.state.running(r.game.Game)}
	s.Left = r.left()
	s.Side, s.Seated = r.state.SideOf(v.holder)
	for side, since := range r.awaySince {
		if !since.IsZero() {
			s.Away[side] = new(time.Since(since))
		}
	}
	return s
}

// Join takes the free seat.
func (v *Visit) Join(name string) error {
	name, err := cleanName(name)
	if err != nil {
		return err
	}
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, seated := r.state.SideOf(v.holder); seated {
		return nil
	} else if !r.state.waiting() || r.gone {
		return ErrNotNow
	}
	return r.change(func(d draft) error {
		free := oware.South
		if !d.Seats[free].Free() {
			free = oware.North
		}
		d.Seats[free], d.Guest = Seat{Holder: v.holder, Name: name}, v.holder
		return nil
	})
}

// Cancel closes a room that nobody has joined.
func (v *Visit) Cancel() error {
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, seated := r.state.SideOf(v.holder); !seated {
		return ErrNoSeat
	} else if !r.state.waiting() {
		return ErrNotNow
	}
	return r.cancel()
}

// act changes a game that has begun, for the visitor's seat.
func (v *Visit) act(do func(d draft, side oware.Side) error) error {
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	side, seated := r.state.SideOf(v.holder)
	if !seated {
		return ErrNoSeat
	} else if r.state.waiting() {
		return ErrNotNow
	}
	return r.change(func(d draft) error { return do(d, side) })
}

// Move plays a pit in the position that step names. Sent again, it is refused.
func (v *Visit) Move(move oware.Move, step int) error {
	return v.act(func(d draft, side oware.Side) error {
		switch {
		case step != d.Step:
			return ErrStale
		case side != d.Position().Turn():
			return ErrNotNow
		}
		return d.play(move)
	})
}

// Resign gives the game up.
func (v *Visit) Resign() error {
	return v.act(func(d draft, side oware.Side) error { return d.Resign(side) })
}

// Finish ends a traditional game that 25 seeds have settled.
func (v *Visit) Finish() error {
	return v.act(func(d draft, _ oware.Side) error { return d.Finish() })
}

// Claim wins the game, as on time, from an opponent who has been away too long.
func (v *Visit) Claim() error {
	return v.act(func(d draft, side oware.Side) error {
		if since := v.room.awaySince[side.Other()]; since.IsZero() || time.Since(since) < ClaimAfter {
			return ErrNotNow
		}
		return d.LoseOnTime(side.Other())
	})
}

// Offer proposes something. If the opponent has proposed the same, or is the
// computer and agrees, it is done.
func (v *Visit) Offer(ctx context.Context, kind OfferKind) error {
	before := v.Snapshot()
	computer := before.Seated && before.Seats[before.Side.Other()].Level != Person
	if computer && kind == Stop && before.Offer == nil && !before.Game.Outcome().Over() {
		if agrees, err := v.room.hall.computer.AcceptsStop(ctx, before.Game.Game, before.Side.Other()); err != nil {
			return err
		} else if !agrees {
			return ErrDeclined
		}
	}
	return v.act(func(d draft, side oware.Side) error {
		offer := Offer{kind, side}
		switch {
		case !d.allows(offer) || computer && kind == Stop && d.Step != before.Step:
			return ErrNotNow
		case computer:
			return v.room.grant(d, offer)
		case d.Offer != nil && *d.Offer == Offer{kind, side.Other()}:
			return v.room.grant(d, *d.Offer)
		}
		d.Offer = &offer
		return nil
	})
}

// Answer accepts or declines the opponent's offer of a kind. Declining one's own withdraws it.
func (v *Visit) Answer(kind OfferKind, accept bool) error {
	return v.act(func(d draft, side oware.Side) error {
		switch {
		case d.Offer == nil || d.Offer.Kind != kind || accept && d.Offer.By == side:
			return ErrNotNow
		case accept:
			return v.room.grant(d, *d.Offer)
		}
		d.Offer = nil
		return nil
	})
}

func (d draft) allows(offer Offer) bool {
	switch over := d.Outcome().Over(); offer.Kind {
	case TakeBack:
		return !over && d.Len() > int(offer.By) // South has moved after one move, and North after two
	case Stop:
		return !over
	case Rematch:
		return over && d.Rematch == ""
	}
	return false
}

func (r *room) grant(d draft, offer Offer) (err error) {
	d.Offer = nil
	switch offer.Kind {
	case TakeBack:
		for d.Undo() {
			mover := d.Position().Turn()
			if d.running(d.Game.Game) { // the move's increment goes back too, but never to a fallen flag
				d.Left[mover] = max(min(d.Left[mover], time.Second), d.Left[mover]-d.Clock.Increment)
			}
			if mover == offer.By {
				break
			}
		}
		d.Step++
	case Stop:
		err = d.Agree()
	case Rematch:
		d.Rematch, err = r.hall.create([2]Seat{d.Seats[1], d.Seats[0]}, d.Clock, d.Rules(), d.Listed)
	}
	return err
}
