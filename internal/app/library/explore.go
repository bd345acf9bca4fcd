package library

import (
	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// Among chooses the games that are counted.
type Among string

// The choices. Analyses are never counted, since nobody played them.
const (
	AmongAll      Among = "all"
	AmongSouth    Among = "south" // the player's own, as South
	AmongNorth    Among = "north"
	AmongImported Among = "imported"
)

func (a Among) counts(c *Card) bool {
	switch a {
	case AmongSouth:
		return c.Own[oware.South]
	case AmongNorth:
		return c.Own[oware.North]
	case AmongImported:
		return c.Kind == Imported
	default:
		return c.Kind != Analysis
	}
}

// Tally counts games by their winner. Those that have none yet are only among Games.
type Tally struct {
	Games int `json:"games"`
	South int `json:"south"`
	Draws int `json:"draws"`
	North int `json:"north"`
}

func (t *Tally) add(winner oware.Winner) {
	t.Games++
	switch winner {
	case oware.SouthWins:
		t.South++
	case oware.Draw:
		t.Draws++
	case oware.NorthWins:
		t.North++
	}
}

// A Hit is a game that was found, and the number of moves after which it has the position sought.
type Hit struct {
	*Card
	At int
}

// Exploration is how a position went.
type Exploration struct {
	Total Tally
	// ByColumn is for each pit of the mover's row, from A or a.
	ByColumn [board.RowPits]Tally
	Hits     []Hit
}

// Explore counts each game once, by its first visit to a position, under any rules that have the same moves. It gives so many of them.
func Explore(cards []*Card, rules oware.Rules, p oware.Position, among Among, shown int) (e Exploration) {
	moves := board.Rules(rules).Set().Moves
	for _, c := range cards {
		if !among.counts(c) || board.Rules(c.Rules).Set().Moves != moves {
			continue
		}
		at := c.reaches(p)
		if at < 0 {
			continue
		}
		if e.Total.add(c.Winner); at < len(c.Moves) {
			e.ByColumn[column(c.Moves[at])].add(c.Winner)
		}
		if len(e.Hits) < shown {
			e.Hits = append(e.Hits, Hit{c, at})
		}
	}
	return e
}
