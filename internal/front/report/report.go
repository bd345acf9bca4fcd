// Package report lays out a game's review: as text, or as one self-contained web page.
package report

import (
	"fmt"

	"example.com/oware"
	"example.com/oware/internal/coach/review"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

// Game is a review with the record that it is of.
type Game struct {
	*review.Review
	Record *record.Record
}

// Voice calls the players by the record's names.
func (g Game) Voice(words *locale.Catalogue) review.Voice {
	return review.Voice{Catalogue: words, Names: [2]string{g.Record.Tag("South"), g.Record.Tag("North")}}
}

type player struct {
	Name, Accuracy string
	Counts         []int // by faultKinds
}

var faultKinds = []review.Verdict{review.Inaccuracy, review.Mistake, review.Blunder}

func (g Game) players(words *locale.Catalogue) (players [2]player) {
	for i, tag := range []string{"South", "North"} {
		side := oware.Side(i)
		p := player{Name: words.Side(side), Accuracy: "–"}
		if name := g.Record.Tag(tag); name != "" {
			p.Name = fmt.Sprintf("%s (%s)", name, p.Name)
		}
		if g.Accuracy[side] != nil {
			p.Accuracy = fmt.Sprintf("%.0f%%", *g.Accuracy[side])
		}
		for _, kind := range faultKinds {
			p.Counts = append(p.Counts, g.Count(side, kind))
		}
		players[side] = p
	}
	return players
}

// heading names a fault: its move and its verdict.
func (g Game) heading(n int, words *locale.Catalogue) string {
	m := g.Moves[n]
	return fmt.Sprintf("%s %v%s  %s", g.Game.MoveNumber(n), m.Played[0], m.Verdict.Sign(), m.Verdict.Name(words))
}

// cost is what a fault did to the mover's chances. It names the side, since the graph's are South's.
func (g Game) cost(n int, words *locale.Catalogue) string {
	m := g.Moves[n]
	before, mover := g.Chances[n], m.Played[0].Side()
	if mover == oware.North {
		before = 1 - before
	}
	return fmt.Sprintf("%s %.0f%% → %.0f%%", words.Side(mover), 100*before, 100*max(0, before-m.Loss))
}

func (g Game) result(words *locale.Catalogue) string {
	if o := g.Game.Outcome(); o.Over() {
		return words.Ending(o, g.Game.Position().Turn()) + " " + words.Result(o)
	}
	return ""
}
