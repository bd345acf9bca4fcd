package tournament

import (
	"reflect"

	"example.com/oware"
	"example.com/oware/internal/app/wire"
)

const (
	allSeeds = 48
	half     = allSeeds / 2
)

// Score is a game's result. In an order the seeds may be left to name the winner.
type Score struct {
	// Winner is absent from a forfeit to which neither came.
	Winner oware.Winner `json:"winner,omitempty"`
	Seeds  [2]int       `json:"seeds"`
	// Forfeit means that no game was played.
	Forfeit bool `json:"forfeit,omitempty"`
}

// Halves is a side's half points.
func (s Score) Halves(side int) int {
	switch {
	case s.Winner == oware.Draw:
		return 1
	case s.Winner.Is(oware.Side(side)):
		return 2
	}
	return 0
}

// seeds is what a side counts for the tie-break. A win that was not played out must not cost its winner a place.
func (s Score) seeds(side int) int { return max(s.Seeds[side], leastSeeds(s.Halves(side))) }

// leastSeeds is the fewest that are sure of so many half points.
func leastSeeds(halves int) int { return [...]int{0, half, half + 1}[halves] }

func (s Score) checked() (Score, error) {
	south, north := s.Seeds[oware.South], s.Seeds[oware.North]
	bySeeds := oware.Draw
	if south > north {
		bySeeds = oware.SouthWins
	} else if north > south {
		bySeeds = oware.NorthWins
	}
	switch {
	case s.Winner != "" && s.Winner != oware.SouthWins && s.Winner != oware.NorthWins && (s.Winner != oware.Draw || s.Forfeit):
		return s, wire.ErrBadRequest
	case s.Forfeit:
		s.Seeds = [2]int{}
	case min(south, north) < 0 || south > allSeeds-north || s.Winner == "" && south+north == 0:
		return s, invalid("seeds", allSeeds)
	case s.Winner == "":
		s.Winner = bySeeds
	case max(south, north) > half && s.Winner != bySeeds:
		return s, invalid("majority", half+1)
	}
	return s, nil
}

func (t *Tournament) report(o Order) ([]Change, error) {
	g := t.Game(o.Game)
	if g == nil {
		return nil, wire.ErrConflict
	}
	if o.Result != nil {
		checked, err := o.Result.checked()
		if err != nil {
			return nil, err
		}
		o.Result = &checked
	}
	switch {
	case reflect.DeepEqual(o.Result, g.Result):
		return nil, nil
	case g.changed > o.Revision:
		return nil, wire.ErrConflict
	case g.Live():
		if err := o.doubtful("live", 0, g.Players[:]...); err != nil {
			return nil, err
		}
	}
	return []Change{g.reported(o.Result)}, nil
}

func (g *Game) reported(result *Score) Change {
	return Change{Deed: Report, Game: g.ID, Round: g.Round, Members: []string{g.Players[0], g.Players[1]}, Result: result, Was: g.Result}
}

// Played returns what follows from the end of a game in a room, if that room still counts.
// Whoever did not come to their last game is withdrawn, so that nobody else waits for them.
func (t *Tournament) Played(id int, room string, result Score) []Change {
	g := t.Game(id)
	if g == nil || !g.Live() || g.Room != room {
		return nil
	}
	changes := []Change{g.reported(&result)}
	for side, member := range g.Players {
		e := t.entrants[member]
		if result.Forfeit && result.Halves(side) == 0 && t.Format != RoundRobin && !e.Withdrawn && e.Games[len(e.Games)-1] == g {
			changes = append(changes, Change{Deed: Withdraw, Members: []string{member}})
		}
	}
	return changes
}
