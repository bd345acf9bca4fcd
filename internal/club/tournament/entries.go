package tournament

import (
	"slices"

	"example.com/oware/internal/app/wire"
)

func (t *Tournament) enter(o Order, w World) ([]Change, error) {
	c, field := Change{Deed: Enter}, len(t.Entrants)
	for _, member := range o.Members {
		switch e := t.entrants[member]; {
		case e != nil && !e.Withdrawn || slices.Contains(c.Members, member):
			continue
		case e == nil:
			field++
		case e.changed > o.Revision:
			return nil, wire.ErrConflict
		}
		c.Members, c.Ratings = append(c.Members, member), append(c.Ratings, w.Rating(member))
	}
	switch {
	case len(c.Members) == 0:
		return nil, nil
	case t.Stage() == Finished:
		return nil, untimely("closed")
	case field > MaxEntrants:
		return nil, invalid("full", MaxEntrants)
	case t.Format == RoundRobin && field > MaxRoundRobin:
		return nil, invalid("full", MaxRoundRobin)
	case t.seats > 0 && field > t.seats+t.seats%2:
		return nil, untimely("no-seat")
	case t.seats > 0 && field > len(t.Entrants):
		late := c.Members[slices.IndexFunc(c.Members, func(member string) bool { return t.entrants[member] == nil })]
		return []Change{c, t.catchUp(late)}, nil
	}
	return []Change{c}, nil
}

func (t *Tournament) applyEntries(c Change) {
	if t.entrants == nil {
		t.entrants, t.barred = map[string]*Entrant{}, map[string]bool{}
	}
	for i, member := range c.Members {
		e := t.entrants[member]
		if e == nil {
			e = &Entrant{Member: member, Rating: c.Ratings[i], Absences: map[int]int{}}
			place := slices.IndexFunc(t.Entrants, func(other *Entrant) bool { return other.Rating < e.Rating })
			if place < 0 || t.seats > 0 {
				place = len(t.Entrants)
			}
			t.Entrants, t.entrants[member] = slices.Insert(t.Entrants, place, e), e
		}
		e.Withdrawn, e.changed = false, c.Revision
		delete(t.barred, member)
	}
}

// MayEnter reports that a member needs no host to enter, or to come back.
func (t *Tournament) MayEnter(member string) bool {
	if barred, withdrew := t.barred[member]; withdrew {
		return !barred
	}
	return t.SelfEntry || t.entrants[member] != nil
}

// Barred reports that a host has withdrawn a member, who cannot come back unasked.
func (t *Tournament) Barred(member string) bool { return t.barred[member] }

func (t *Tournament) withdraw(o Order) ([]Change, error) {
	c := Change{Deed: Withdraw}
	for _, member := range o.Members {
		if e := t.entrants[member]; e == nil || e.Withdrawn || slices.Contains(c.Members, member) {
			continue
		} else if e.changed > o.Revision {
			return nil, wire.ErrConflict
		}
		c.Members = append(c.Members, member)
	}
	if len(c.Members) == 0 {
		return nil, nil
	}
	return []Change{c}, nil
}

// dropIdlers forgets those who withdrew without ever being paired.
func (t *Tournament) dropIdlers() {
	t.drop(func(e *Entrant) bool { return e.Withdrawn && !t.WasPaired(e.Member) })
}

func (t *Tournament) drop(unwanted func(*Entrant) bool) {
	t.Entrants = slices.DeleteFunc(t.Entrants, func(e *Entrant) bool {
		if !unwanted(e) {
			return false
		}
		delete(t.entrants, e.Member)
		return true
	})
}

// excuse lets a player off a Swiss round: one to come, or one that they missed.
func (t *Tournament) excuse(o Order) ([]Change, error) {
	if t.Format != Swiss || len(o.Members) != 1 || o.Round < 1 || o.Round > t.Rounds || !possibleHalves(o.Halves) {
		return nil, wire.ErrBadRequest
	}
	e := t.entrants[o.Members[0]]
	if e == nil {
		return nil, wire.ErrConflict
	}
	switch halves, excused := e.Absences[o.Round]; {
	case excused == (o.Halves != nil) && (!excused || halves == *o.Halves):
		return nil, nil
	case e.changed > o.Revision:
		return nil, wire.ErrConflict
	case len(e.gamesOf(o.Round)) > 0 || o.Round <= t.Round() && t.Byes[o.Round-1] == e.Member:
		return nil, untimely("paired", e.Member)
	}
	return []Change{{Deed: Excuse, Members: o.Members, Round: o.Round, Halves: o.Halves}}, nil
}

func possibleHalves(halves *int) bool { return halves == nil || *halves >= 0 && *halves <= 2 }

// CanMerge reports that two members could be one person: they have not both been paired here.
func (t *Tournament) CanMerge(a, b string) bool { return !t.WasPaired(a) || !t.WasPaired(b) }

// applyMerge leaves one entrant, who plays on if either did.
func (t *Tournament) applyMerge(merged, kept string) {
	e, twin := t.entrants[merged], t.entrants[kept]
	if twin != nil {
		e.Withdrawn = e.Withdrawn && twin.Withdrawn
		twin.Withdrawn = e.Withdrawn
	}
	if delete(t.barred, kept); e.Withdrawn {
		t.barred[kept] = t.barred[merged]
	}
	if twin != nil && !t.WasPaired(merged) {
		t.drop(func(other *Entrant) bool { return other == e })
		return
	}
	t.drop(func(other *Entrant) bool { return other.Member == kept })
	delete(t.entrants, merged)
	e.Member, t.entrants[kept] = kept, e
	for _, g := range e.Games {
		g.Players[g.SideOf(merged)] = kept
	}
	for round, bye := range t.Byes {
		if bye == merged {
			t.Byes[round] = kept
		}
	}
}
