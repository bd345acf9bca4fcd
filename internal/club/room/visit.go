package room

import (
	"time"

	"example.com/oware"
	"example.com/oware/internal/disk/store"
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
	err = r.change(func(d draft) error {
		free := oware.South
		if !d.Seats[free].Free() {
			free = oware.North
		}
		d.Seats[free], d.Guest = Seat{Holder: v.holder, Name: name}, v.holder
		return nil
	})
	if err == nil {
		r.hall.waiting.remove(r.id)
	}
	return err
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
