package tournament

import (
	"errors"
	"slices"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/pairing"
)

// pair makes the next round. A round that is paired already is left, so that no round is paired twice.
func (t *Tournament) pair(o Order, w World) ([]Change, error) {
	switch pending := t.Pending(); {
	case t.Format == Arena:
		return nil, wire.ErrBadRequest
	case o.Round >= 1 && o.Round <= t.Round():
		return nil, nil
	case o.Round != t.Round()+1 || t.paired > o.Revision:
		return nil, wire.ErrConflict
	case t.Format == Class:
		return t.pairClass(w)
	case o.Round > t.AllRounds():
		return nil, untimely("last-round")
	case pending > 0:
		if err := o.doubtful("pending", pending); err != nil {
			return nil, err
		}
	}
	if t.Format == RoundRobin {
		return t.pairByTable(o.Round)
	}
	return t.pairSwiss(o.Round)
}

func (t *Tournament) pairSwiss(round int) ([]Change, error) {
	table := t.Table()
	if len(slices.DeleteFunc(slices.Clone(t.Entrants), func(e *Entrant) bool { return e.sitsOut(round) })) < 2 {
		return nil, untimely("too-few")
	}
	found, err := pairing.Swiss(table)
	if errors.Is(err, pairing.ErrImpossible) {
		return nil, untimely("impossible")
	} else if err != nil {
		return nil, err
	}
	return []Change{t.seated(round, found)}, nil
}

func (e *Entrant) sitsOut(round int) bool {
	_, excused := e.Absences[round]
	return excused || e.Withdrawn
}

// seated is the change that pairs a round as numbers say.
func (t *Tournament) seated(round int, numbers pairing.Round) Change {
	c := Change{Deed: Pair, Round: round}
	for i, pair := range numbers.Pairs {
		t.add(&c, round, i+1, [2]string{t.Entrants[pair[0]-1].Member, t.Entrants[pair[1]-1].Member})
	}
	if numbers.Bye != 0 {
		c.Bye = t.Entrants[numbers.Bye-1].Member
	}
	return c
}

// add gives a change a pairing's games.
func (t *Tournament) add(c *Change, round, table int, players [2]string) {
	for leg := 1; leg <= t.Legs; leg++ {
		c.Games = append(c.Games, Fixture{t.lastGame + len(c.Games) + 1, round, table, leg, players})
		players[0], players[1] = players[1], players[0]
	}
}

// pairByTable pairs a round robin, in which whoever has withdrawn forfeits.
func (t *Tournament) pairByTable(round int) ([]Change, error) {
	seats := t.seats
	if seats == 0 {
		seats = len(t.Entrants)
	}
	if seats < 2 {
		return nil, untimely("too-few")
	}
	found := pairing.Berger(seats, t.Cycles, round)
	if len(t.Entrants) > seats {
		found.Pairs, found.Bye = append(found.Pairs, inTurn(round, found.Bye, seats+1)), 0
	}
	changes := []Change{t.seated(round, found)}
	for _, f := range changes[0].Games {
		southStays, northStays := !t.entrants[f.Players[0]].Withdrawn, !t.entrants[f.Players[1]].Withdrawn
		result := Score{Forfeit: true}
		switch {
		case southStays && northStays:
			continue
		case southStays:
			result.Winner = oware.SouthWins
		case northStays:
			result.Winner = oware.NorthWins
		}
		changes = append(changes, (&Game{Fixture: f}).reported(&result))
	}
	return changes, nil
}

// inTurn seats the last seat of a Berger table, which has North in the odd rounds.
func inTurn[T any](round int, other, last T) [2]T {
	if round%2 == 1 {
		return [2]T{other, last}
	}
	return [2]T{last, other}
}

// catchUp gives a late entry, who takes a round robin's empty seat, a game against each who has sat out.
func (t *Tournament) catchUp(late string) Change {
	c := Change{Deed: Pair}
	for i, bye := range t.Byes {
		t.add(&c, i+1, (t.seats+1)/2, inTurn(i+1, bye, late))
	}
	return c
}

func (t *Tournament) unpair(o Order) ([]Change, error) {
	c, games := Change{Deed: Unpair}, t.GamesOf(o.Round)
	switch g := t.Game(o.Game); {
	case !t.ByRounds() && g == nil, t.ByRounds() && o.Round > t.Round():
		return nil, nil
	case !t.ByRounds():
		games, c.Members = []*Game{g}, []string{g.Players[0], g.Players[1]}
	case t.paired > o.Revision || o.Round != t.Round() || o.Round == 0:
		return nil, wire.ErrConflict
	default:
		c.Round = o.Round
	}
	if err := o.drop(&c, games); err != nil {
		return nil, err
	}
	return []Change{c}, nil
}

// drop has a change take games away. Those that have a result, or are on a screen, need the host to insist.
func (o Order) drop(c *Change, games []*Game) error {
	begun := 0
	for _, g := range games {
		if c.Drop = append(c.Drop, g.ID); g.changed > o.Revision {
			return wire.ErrConflict
		} else if g.Result != nil || g.Room != "" {
			begun++
		}
	}
	if begun > 0 {
		return o.doubtful("drops", begun)
	}
	return nil
}

func (t *Tournament) applyPairing(c Change) {
	dropped := func(g *Game) bool {
		return slices.Contains(c.Drop, g.ID) || c.Deed == Unpair && c.Round > 0 && g.Round >= c.Round
	}
	if c.Deed == Unpair || len(c.Drop) > 0 {
		t.Games = slices.DeleteFunc(t.Games, dropped)
		for _, e := range t.Entrants {
			e.Games = slices.DeleteFunc(e.Games, dropped)
		}
	}
	if t.Began.IsZero() {
		t.Began = c.Time()
	}
	if t.Format == RoundRobin && t.seats == 0 {
		t.seats = len(t.Entrants)
	}
	if c.Round > 0 {
		if t.Byes = t.Byes[:c.Round-1]; c.Deed != Unpair {
			t.Byes = append(t.Byes, c.Bye)
		}
	}
	for _, f := range c.Games {
		g := &Game{Fixture: f, changed: c.Revision}
		t.Games, t.lastGame = append(t.Games, g), f.ID
		for _, member := range f.Players {
			e := t.entrants[member]
			e.Games = append(e.Games, g)
			if delete(e.Absences, f.Round); f.Round > 0 && t.Byes[f.Round-1] == member {
				t.Byes[f.Round-1] = ""
			}
		}
	}
	if t.paired, t.Latest, t.held = c.Revision, c.Time(), c.Deed == Unpair; t.ByRounds() && t.Round() == 0 {
		t.Began, t.seats = time.Time{}, 0
	}
	t.dropIdlers()
}
