// Package library is all of a player's games as one collection to search and to explore.
package library

import (
	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/core/board"
	"example.com/oware/record"
)

// Kind is how a game came into the library.
type Kind string

// The kinds.
const (
	Played   Kind = "played"
	Imported Kind = "imported"
	Analysis Kind = "analysis"
)

// A Card is what a search needs of a game.
type Card struct {
	ID                 string
	Kind               Kind
	Updated            int64 // Unix milliseconds
	Names              [2]string
	Title, Event, Date string
	Own                [2]bool // the sides that the player played
	Winner             oware.Winner
	Rules              oware.Rules
	Start              oware.Position
	Moves              string // the main line's letters
}

func newCard(r *record.Record, game *oware.Game) Card {
	return Card{
		Names: [2]string{r.Tag("South"), r.Tag("North")}, Title: r.Tag("Title"), Event: r.Tag("Event"), Date: r.Tag("Date"),
		Winner: game.Outcome().Winner, Rules: r.Rules, Start: r.Start, Moves: oware.Letters(game.Moves()),
	}
}

// CardOf describes a game that a holder has played.
func CardOf(g saved.Game, holder string) Card {
	card := newCard(g.Record(), g.Game.Game)
	card.ID, card.Kind, card.Updated = g.ID, Played, g.Updated.UnixMilli()
	for side, seat := range g.Seats {
		card.Own[side] = seat.Holder == holder || seat.Holder == play.Device
	}
	return card
}

// reaches gives the number of moves after which the main line first has a position, or -1.
// Seeds never leave a store, so most games are given up within a few moves, and no index of positions is needed.
func (c *Card) reaches(p oware.Position) int {
	b, wanted, rules := board.Board(c.Start), board.Board(p), board.Rules(c.Rules).Set().Moves
	for n, seeds := 0, wanted.InPlay(); b.InPlay() >= seeds; n++ {
		if b == wanted {
			return n
		} else if n == len(c.Moves) {
			break
		}
		b = b.Play(column(c.Moves[n]), rules)
	}
	return -1
}

// column is a letter's pit in its own row, in either case.
func column(letter byte) int { return int(letter|('a'-'A')) - 'a' }
