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
		return c.Kind == Played || c.Kind == Imported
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

// Exploration is how a position went.
type Exploration struct {
	Total Tally
	// ByColumn is for each pit of the mover's row, from A or a.
	ByColumn [board.RowPits]Tally
	Hits     []Hit
}

// Explore counts each game once, by its first visit to a position, under any rules that have the same moves. It gives so many of them.
func Explore(cards []*Card, rules oware.Rules, p oware.Position, among Among, shown int) (e Exploration) {
	position := seek(rules, p)
	for _, c := range cards {
		if !among.counts(c) || !position.hasMovesOf(c) {
			continue
		}
		line, found := position.inGame(c)
		if !found {
			continue
		}
		if e.Total.add(c.Winner); len(line) < len(c.Moves) {
			e.ByColumn[column(c.Moves[len(line)])%board.RowPits].add(c.Winner)
		}
		if len(e.Hits) < shown {
			e.Hits = append(e.Hits, Hit{c, line})
		}
	}
	return e
}
