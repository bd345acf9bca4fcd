package director

import (
	"cmp"
	"context"
	"slices"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/club/tournament"
)

// Create makes a tournament in a host's club, with its first entrants.
func (d *Director) Create(ctx context.Context, host membership.Member, settings tournament.Settings, members []string) (id string, err error) {
	e := d.hold(Key{host.Club, saved.NewID()})
	defer d.release(e)
	e.mu.Lock()
	defer e.mu.Unlock()
	e.Tournament = &tournament.Tournament{}
	e.stale.Store(true)
	return e.ID, e.turn(ctx, func(ctx context.Context) error {
		err := e.obey(ctx, host.ID, tournament.Order{Deed: tournament.Settle, Settings: &settings})
		if err == nil {
			err = e.obey(ctx, host.ID, tournament.Order{Deed: tournament.Enter, Members: members})
		}
		e.failure = cmp.Or(e.failure, err) // so that none of it is stored
		return err
	})
}

// Obey carries out a host's order.
func (d *Director) Obey(ctx context.Context, host membership.Member, id string, o tournament.Order) error {
	return d.with(ctx, Key{host.Club, id}, func(ctx context.Context, e *event) error { return e.obey(ctx, host.ID, o) })
}

func (e *event) obey(ctx context.Context, by string, o tournament.Order) error {
	if o.Deed == tournament.Enter && slices.ContainsFunc(o.Members, func(member string) bool { return !e.Roll[member].Belongs() }) {
		return wire.ErrNoMember
	}
	if o.Deed == tournament.Pair && e.Format == tournament.Class && !e.Wood && o.Round > e.Round() {
		if err := e.obey(ctx, by, tournament.Order{Deed: tournament.Enter, Revision: e.Revision, Members: e.pupilsToEnter()}); err != nil {
			return err
		}
	}
	changes, err := e.Decide(o, e.world(ctx))
	e.apply(by, changes...)
	return err
}

// SetEntry enters a member at their own wish, or withdraws them.
func (d *Director) SetEntry(ctx context.Context, m membership.Member, id string, playing bool) error {
	return d.with(ctx, Key{m.Club, id}, func(ctx context.Context, e *event) error {
		o := tournament.Order{Deed: tournament.Withdraw, Revision: e.Revision, Members: []string{m.ID}}
		if playing && !e.MayEnter(m.ID) {
			return wire.ErrNotHost
		} else if playing {
			o.Deed = tournament.Enter
		}
		return e.obey(ctx, m.ID, o)
	})
}

// Delete removes a tournament, and its games from the ratings. Its players keep the games themselves.
func (d *Director) Delete(ctx context.Context, key Key) error {
	e := d.hold(key)
	defer d.release(e)
	e.mu.Lock()
	defer e.mu.Unlock()
	err := d.store.DeleteTournament(key)
	if err == nil {
		e.haltAllBut(context.WithoutCancel(ctx), nil)
		e.unload(saved.ErrNotFound)
	}
	return err
}
