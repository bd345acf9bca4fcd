package director

import (
	"context"
	"slices"

	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/club/tournament"
)

// PairClass pairs the pupils who are here and have no game, in the class that is going on or else in a new one.
func (d *Director) PairClass(ctx context.Context, host membership.Member, settings tournament.Settings) (id string, err error) {
	d.classes.Lock()
	defer d.classes.Unlock()
	if id, err = d.openClass(ctx, host, settings); err != nil {
		return "", err
	}
	return id, d.with(ctx, Key{host.Club, id}, func(ctx context.Context, e *event) error {
		return e.obey(ctx, host.ID, tournament.Order{Deed: tournament.Pair, Revision: e.Revision, Round: e.Round() + 1})
	})
}

func (d *Director) openClass(ctx context.Context, host membership.Member, settings tournament.Settings) (string, error) {
	const unfinished = 100 // they come first
	headings, err := d.store.Tournaments(ctx, host.Club, 0, unfinished)
	if err != nil {
		return "", err
	}
	for _, h := range headings {
		if h.Stage == tournament.Finished || h.Settings.Format != tournament.Class || h.Settings.Wood {
			continue
		}
		var closed bool
		if err := d.Look(ctx, Key{host.Club, h.ID}, func(e *Event) { closed = e.Closed }); err != nil || !closed {
			return h.ID, err
		}
	}
	roll, err := d.Roll(ctx, host.Club)
	if err != nil {
		return "", err
	} else if len(d.freePupils(roll)) < 2 {
		return "", tournament.NobodyFree()
	}
	settings.Format, settings.Wood = tournament.Class, false
	return d.Create(ctx, host, settings, nil)
}

func (d *Director) freePupils(roll Roll) (members []string) {
	for _, m := range roll {
		if m.Role == membership.Regular && d.porter.free(m.Player) {
			members = append(members, m.ID)
		}
	}
	slices.Sort(members)
	return members
}

// pupilsToEnter leaves out those whom a host has withdrawn.
func (e *event) pupilsToEnter() []string {
	return slices.DeleteFunc(e.director.freePupils(e.Roll), e.Barred)
}
