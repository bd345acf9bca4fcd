package play

import (
	"fmt"
	"math/rand/v2"

	"example.com/oware"
	"example.com/oware/engine"
)

// Rung is the strength of an opponent that follows its player, in tenths of a level:
// 34 plays four moves in ten as level 4, and the rest as level 3. Zero is none.
type Rung int

// The ladder stops short of the top level, whose moves depend on the machine.
const (
	RungsPerLevel = 10
	LowestRung    = Rung(engine.MinLevel) * RungsPerLevel
	HighestRung   = Rung(engine.MaxLevel-1) * RungsPerLevel
)

// clearLead is the winner's lead in seeds that is worth a leap.
const clearLead = 12

// A few of level 4's oversights cost level 5 most of its edge, so the rungs just below 5 are far apart.
const steepFrom, steepTo = 48, 50

// From here up there is no room above to make up for a fall, so every win leaps and no loss does.
const nearTop = HighestRung - 4

// String is the rung as a level: 3.4.
func (r Rung) String() string { return fmt.Sprintf("%d.%d", r/RungsPerLevel, r%RungsPerLevel) }

// Level is the level that plays after so many moves of a game with a seed.
func (r Rung) Level(seed uint64, moves int) engine.Level {
	luck := Rung(rand.NewPCG(seed, uint64(moves)).Uint64() % RungsPerLevel)
	return engine.Level((r + luck) / RungsPerLevel)
}

// OnRung puts the computer of a game against one person on a rung. Zero leaves it at its level.
func (g Game) OnRung(r Rung) (Game, error) {
	if r == 0 {
		return g, nil
	} else if r < LowestRung || r > HighestRung || g.People() != 1 {
		return g, ErrBadSetup
	}
	g.Rung, g.Seats[g.Actor().Other()].Level = r, int(r/RungsPerLevel)
	return g, nil
}

// Leap is the longest step up (1) or down (-1): two rungs, or one where two would be over 100 Elo.
func (r Rung) Leap(way Rung) Rung {
	if passed := r + way; passed >= steepFrom && passed <= steepTo {
		return passed
	}
	return r + 2*way
}

// NextRung is where the result leaves the person: a rung up for a win and down for a loss, or a leap if it was clear.
func (g Game) NextRung() Rung {
	outcome, way := g.Outcome(), Rung(-1)
	if g.Rung == 0 || outcome.Winner == "" || outcome.Winner == oware.Draw {
		return g.Rung
	} else if outcome.Winner.Is(g.Actor()) {
		way = 1
	}
	next := g.Rung + way
	leaps := int(way)*(outcome.Score[g.Actor()]-outcome.Score[g.Actor().Other()]) >= clearLead
	if g.Rung >= nearTop {
		leaps = way > 0
	}
	if leaps {
		next = g.Rung.Leap(way)
	}
	return min(max(next, LowestRung), HighestRung)
}

// moversLevel is the level at which the computer plays its next move.
func (g Game) moversLevel() engine.Level {
	if g.Rung != 0 {
		return g.Rung.Level(g.Seed, g.Len())
	}
	return engine.Level(g.Seats[g.Turn()].Level)
}
