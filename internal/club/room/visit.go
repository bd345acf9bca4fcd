package room

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
)

// A Visit is one browser's presence in a room.
type Visit struct {
	room    *room
	holder  string
	changed chan struct{}
	told    []oware.Move // the moves that the browser has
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
	saved.Game
	wire.Presence
	Gone bool
	// Side is the visitor's seat, if it is Seated.
	Side   oware.Side
	Seated bool
}

// Snapshot returns the room as it stands, with the clocks as they read.
func (v *Visit) Snapshot() Snapshot {
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	s := Snapshot{Game: r.game, Gone: r.gone, Presence: wire.Presence{Watchers: r.watchers, Paused: r.paused}}
	s.Left, s.Grace = s.LeftAfter(r.elapsed()), r.grace()
	s.Side, s.Seated = s.SideOf(v.holder)
	for side, since := range r.awaySince {
		if !since.IsZero() {
			s.Away[side] = new(time.Since(since))
		}
	}
	return s
}

// News is the room as it stands, with only the moves that earlier news lacked. It is for one goroutine.
func (v *Visit) News(words *locale.Catalogue) (wire.RoomMessage, error) {
	s := v.Snapshot()
	if s.Gone {
		return wire.RoomMessage{}, wire.ErrNotFound
	}
	moves, kept := s.Moves(), 0
	for kept < min(len(moves), len(v.told)) && moves[kept] == v.told[kept] {
		kept++
	}
	v.told = moves
	return wire.NewRoomMessage(s.Game, s.Presence, kept, v.holder, words), nil
}

// Obey does a command for the visitor.
func (v *Visit) Obey(ctx context.Context, command wire.Command, words *locale.Catalogue) error {
	r, seen, joins := v.room, v.Snapshot(), command.Type == wire.DoJoin
	// The computer may have to think, so this is read before the room is locked.
	action, err := v.read(ctx, command, seen)
	if errors.Is(err, play.ErrDeclined) {
		return wire.Declined(seen.Side.Other(), words)
	} else if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	elapsed := r.elapsed()
	switch _, seated := r.game.SideOf(v.holder); {
	case joins && seated:
		return nil
	case r.gone || r.game.Waiting() != (joins || command.Type == wire.DoCancel):
		return play.ErrNotNow
	case command.Type == wire.DoCallOff && !r.game.CanCallOff():
		return play.ErrNotNow
	case command.Type == wire.DoCancel || command.Type == wire.DoCallOff:
		return r.cancel()
	case r.game.OutOfTime(elapsed):
		return cmp.Or(r.change(elapsed), oware.ErrGameOver)
	}
	if err = r.change(elapsed, action); err == nil && joins {
		r.hall.waiting.remove(r.id)
	}
	return err
}

func (v *Visit) read(ctx context.Context, command wire.Command, seen Snapshot) (play.Action, error) {
	if command.Type == wire.DoJoin {
		return play.Join(v.holder, command.Name), nil
	} else if !seen.Seated {
		return nil, wire.ErrNoSeat
	}
	switch side := seen.Side; command.Type {
	case wire.DoCancel, wire.DoCallOff:
		return nil, nil
	case wire.DoMove:
		move, err := wire.MoveOf(command.Pit)
		if err != nil || command.Step == nil {
			return nil, wire.ErrBadRequest
		}
		return func(g *play.Game) error {
			if *command.Step != g.Step {
				return wire.ErrStale
			} else if side != g.Turn() {
				return play.ErrNotYourTurn
			}
			return play.Move(side, move)(g)
		}, nil
	case wire.DoOffer:
		return seen.Propose(ctx, v.room.hall.computer(v.holder), side, command.Kind)
	case wire.DoAccept:
		return play.Accept(side, command.Kind), nil
	case wire.DoDecline:
		return play.Decline(command.Kind), nil
	case wire.DoResign:
		return play.Resign(side), nil
	case wire.DoFinish:
		return play.Finish, nil
	case wire.DoClaim:
		return func(g *play.Game) error { // read under the lock, since the other may be back by then
			return play.Claim(side, time.Since(cmp.Or(v.room.awaySince[side.Other()], time.Now())))(g)
		}, nil
	}
	return nil, wire.ErrBadRequest
}
