package tournament

import "time"

const (
	// rest is how long a player sees a game's end before their next begins.
	rest = 5 * time.Second
	// lesson is the time with no pairing or result after which a class is over.
	lesson = 3 * time.Hour
)

func (e *Entrant) rested(now time.Time) bool { return now.Sub(e.idleSince) >= rest }

// NextRoundAt is when the next round will be paired by itself, or zero.
func (t *Tournament) NextRoundAt() time.Time {
	if t.Break == 0 || t.held || t.Stage() != Running || t.Pending() > 0 {
		return time.Time{}
	}
	return t.Latest.Add(time.Duration(t.Break) * time.Second)
}

// Timed reports that something may happen with no order from anybody.
func (t *Tournament) Timed() bool {
	return t.Stage() == Running && (!t.ByRounds() && !t.Closed || !t.Wood && t.Pending() > 0 || !t.NextRoundAt().IsZero())
}

// Due returns the changes that happen by themselves. Its error says why a round that is due cannot be paired.
func (t *Tournament) Due(w World) ([]Change, error) {
	switch next := t.NextRoundAt(); {
	case t.Began.IsZero():
	case t.Format == Class && w.Now.Sub(t.Latest) >= lesson:
		return t.endLesson(), nil
	case t.Closed:
	case t.timeIsUp(w.Now):
		return []Change{{Deed: Close}}, nil
	case t.Format == Arena:
		if c := t.pairFree(0, w); len(c.Games) > 0 {
			return []Change{c}, nil
		}
	case !next.IsZero() && !w.Now.Before(next):
		return t.pair(Order{Round: t.Round() + 1, Revision: t.Revision}, w)
	}
	return nil, nil
}

// endLesson unpairs the games that were left on screens, which would keep their pupils out of the next class.
func (t *Tournament) endLesson() (changes []Change) {
	for _, g := range t.Games {
		if g.Result == nil && !t.Wood {
			changes = append(changes, Change{Deed: Unpair, Drop: []int{g.ID}, Members: []string{g.Players[0], g.Players[1]}})
		}
	}
	if !t.Closed {
		changes = append(changes, Change{Deed: Close})
	}
	return changes
}

// Ready returns the games that can begin on screens: nobody has two at once.
func (t *Tournament) Ready(now time.Time) (games []*Game) {
	if t.Wood {
		return nil
	}
	busy := map[string]bool{}
	free := func(member string) bool {
		e := t.entrants[member]
		return !busy[member] && e.Playing() == nil && e.rested(now)
	}
	for _, g := range t.Games {
		if g.Result == nil && g.Room == "" && free(g.Players[0]) && free(g.Players[1]) {
			games, busy[g.Players[0]], busy[g.Players[1]] = append(games, g), true, true
		}
	}
	return games
}
