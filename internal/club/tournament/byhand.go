package tournament

import (
	"slices"

	"example.com/oware/internal/app/wire"
)

// rearrange makes a round what the host says: the one being played, or the next where none could be found.
// The pairs that stay keep their tables and their results.
func (t *Tournament) rearrange(o Order) ([]Change, error) {
	if err := t.checkSeats(o); err != nil {
		return nil, err
	} else if !t.ByRounds() {
		return t.addGames(o)
	}
	c := Change{Deed: Rearrange, Round: o.Round, Bye: o.Bye}
	added, dropped, tables := slices.Clone(o.Pairs), []*Game(nil), map[int]bool{}
	for _, g := range t.GamesOf(o.Round) {
		if i := slices.Index(added, g.Players); i >= 0 && g.Leg == 1 {
			added, tables[g.Table] = slices.Delete(added, i, i+1), true
		} else if !tables[g.Table] {
			dropped = append(dropped, g)
		}
	}
	switch current := o.Round == t.Round() && o.Round > 0; {
	case current && len(added)+len(dropped) == 0 && o.Bye == t.Byes[o.Round-1]:
		return nil, nil
	case t.paired > o.Revision || !current && o.Round != t.Round()+1:
		return nil, wire.ErrConflict
	case o.Round > t.AllRounds():
		return nil, untimely("last-round")
	case t.Format == RoundRobin && (!current || o.Bye != t.Byes[o.Round-1] || !sameOpponents(added, dropped, t.Legs)):
		return nil, untimely("berger")
	}
	if err := together(append([]error{o.drop(&c, dropped)}, t.doubtsOf(o, added)...)...); err != nil {
		return nil, err
	}
	table := 0
	for _, pair := range added {
		table = freeTable(table, tables)
		t.add(&c, o.Round, table, pair)
	}
	return []Change{c}, nil
}

func (t *Tournament) checkSeats(o Order) error {
	if len(o.Pairs) == 0 {
		return untimely("too-few")
	}
	var members []string
	if o.Bye != "" {
		members = append(members, o.Bye)
	}
	for _, pair := range o.Pairs {
		members = append(members, pair[:]...)
	}
	seated := map[string]bool{}
	for _, member := range members {
		if t.entrants[member] == nil {
			return wire.ErrConflict
		} else if seated[member] {
			return invalid("twice", 0, member)
		}
		seated[member] = true
	}
	return nil
}

func sameOpponents(added [][2]string, dropped []*Game, legs int) bool {
	return len(dropped) == len(added)*legs && !slices.ContainsFunc(dropped, func(g *Game) bool {
		return g.Leg == 1 && !slices.Contains(added, [2]string{g.Players[1], g.Players[0]})
	})
}

// doubtsOf finds the rules of a Swiss that new pairs would break.
func (t *Tournament) doubtsOf(o Order, added [][2]string) (doubts []error) {
	if t.Format != Swiss {
		return nil
	}
	for _, pair := range added {
		for _, g := range t.entrants[pair[0]].Games {
			if g.Round != o.Round && g.Opponent(pair[0]) == pair[1] && (g.Result == nil || !g.Result.Forfeit) {
				doubts = append(doubts, o.doubtful("met", g.Round, pair[:]...))
			}
		}
	}
	if round := slices.Index(t.Byes[:o.Round-1], o.Bye); o.Bye != "" && round >= 0 {
		doubts = append(doubts, o.doubtful("second-bye", round+1, o.Bye))
	}
	return doubts
}

// addGames pairs players of an arena or a class by hand.
func (t *Tournament) addGames(o Order) ([]Change, error) {
	c := Change{Deed: Rearrange}
	if t.Format == Arena && t.Began.IsZero() {
		return nil, untimely("not-begun")
	}
	var pairs [][2]string
	for _, pair := range o.Pairs {
		if g := t.entrants[pair[0]].Next(); g != nil && g.Players == pair {
			continue
		}
		for _, member := range pair {
			if t.entrants[member].Next() != nil {
				return nil, untimely("busy", member)
			}
		}
		pairs = append(pairs, pair)
	}
	if t.addAtFreeTables(&c, t.Round(), pairs); len(c.Games) == 0 {
		return nil, nil
	}
	return []Change{c}, nil
}
