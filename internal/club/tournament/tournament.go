// Package tournament is what may happen in a Swiss, a round robin, an arena or a class, as pure code.
// A tournament is its log: an order is decided into changes, and only Apply, given a change, alters it.
package tournament

import (
	"slices"
	"time"
)

// Tournament is a log, played through. The zero value is ready for the change that settles it.
type Tournament struct {
	Settings
	Revision int
	// Entrants are in the order of seeding.
	Entrants []*Entrant
	// Games are in the order in which they were paired.
	Games []*Game
	// Byes has, for each paired round, who was left over in it, or "".
	Byes []string
	// Began is zero until it has, and Latest is the time of the last result or pairing.
	Began, Latest time.Time
	// Closed means that nobody more is paired.
	Closed bool

	entrants map[string]*Entrant
	// barred says, of everybody who has withdrawn, whether a host withdrew them. It outlasts an entrant who was never paired.
	barred   map[string]bool
	lastGame int
	// seats is the size of a round robin's table, once it has been paired.
	seats int
	// held stops the next round from following by itself one that a host has unpaired.
	held bool
	// The revisions at which the settings and the pairings last changed.
	settled, paired int
}

// Entrant is a member's part in a tournament.
type Entrant struct {
	Member string
	Rating int // when they entered, or 0
	// Withdrawn is paired no more.
	Withdrawn bool
	// Absences has the half points, for each game, of the rounds that they were let off.
	Absences map[int]int
	Games    []*Game

	idleSince time.Time
	changed   int
}

// Fixture says who plays a game, and where.
type Fixture struct {
	ID      int       `json:"id"`
	Round   int       `json:"round"` // 0 in an arena
	Table   int       `json:"table"`
	Leg     int       `json:"leg"` // 1, or 2 for a pairing's second game
	Players [2]string `json:"players"`
}

// Game is a fixture, and what has come of it.
type Game struct {
	Fixture
	Room   string // on screens, once it has begun
	Result *Score

	changed int
}

// Progress is how far a tournament has come.
type Progress string

// The stages.
const (
	Planned  Progress = "planned"
	Running  Progress = "running"
	Finished Progress = "finished"
)

// Stage is how far it has come. A result can be corrected at any stage.
func (t *Tournament) Stage() Progress {
	switch {
	case (t.Closed || t.ByRounds() && t.Round() > 0 && t.Round() >= t.AllRounds()) && t.Pending() == 0:
		return Finished
	case t.Began.IsZero():
		return Planned
	}
	return Running
}

// Round is the last that has been paired.
func (t *Tournament) Round() int { return len(t.Byes) }

// AllRounds is how many rounds there will be, or 0 where there is no such number.
func (t *Tournament) AllRounds() int {
	if t.Format != RoundRobin {
		return t.Rounds
	}
	seats := max(t.seats, len(t.Entrants), 2)
	return t.Cycles * (seats + seats%2 - 1)
}

// Ends is when an arena that has begun stops pairing.
func (t *Tournament) Ends() time.Time {
	if t.Format != Arena || t.Began.IsZero() {
		return time.Time{}
	}
	return t.Began.Add(time.Duration(t.Minutes) * time.Minute)
}

// Pending counts the games with no result.
func (t *Tournament) Pending() (count int) {
	for _, g := range t.Games {
		if g.Result == nil {
			count++
		}
	}
	return count
}

// Entrant is nil for a member who has not entered.
func (t *Tournament) Entrant(member string) *Entrant { return t.entrants[member] }

// Game is nil for a game that has been unpaired.
func (t *Tournament) Game(id int) *Game {
	if i, found := slices.BinarySearchFunc(t.Games, id, func(g *Game, id int) int { return g.ID - id }); found {
		return t.Games[i]
	}
	return nil
}

// GamesOf returns a round's games, by table.
func (t *Tournament) GamesOf(round int) (games []*Game) {
	for _, g := range t.Games {
		if g.Round == round {
			games = append(games, g)
		}
	}
	slices.SortStableFunc(games, func(a, b *Game) int { return a.Table - b.Table })
	return games
}

// WasPaired reports that a member has had a game or a bye.
func (t *Tournament) WasPaired(member string) bool {
	e := t.entrants[member]
	return e != nil && (len(e.Games) > 0 || slices.Contains(t.Byes, member) || t.seats > 0)
}

// Next is the entrant's first game with no result, or nil.
func (e *Entrant) Next() *Game {
	if i := slices.IndexFunc(e.Games, func(g *Game) bool { return g.Result == nil }); i >= 0 {
		return e.Games[i]
	}
	return nil
}

// Playing is the game that the entrant has on a screen now, or nil.
func (e *Entrant) Playing() *Game {
	if i := slices.IndexFunc(e.Games, (*Game).Live); i >= 0 {
		return e.Games[i]
	}
	return nil
}

func (e *Entrant) gamesOf(round int) []*Game {
	return slices.DeleteFunc(slices.Clone(e.Games), func(g *Game) bool { return g.Round != round })
}

// Live reports that the game is being played in its room.
func (g *Game) Live() bool { return g.Room != "" && g.Result == nil }

// SideOf is 0 for South and 1 for North.
func (f Fixture) SideOf(member string) int { return slices.Index(f.Players[:], member) }

// Opponent is the member's.
func (f Fixture) Opponent(member string) string { return f.Players[1-f.SideOf(member)] }
