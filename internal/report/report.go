// Package report lays out a game's review: as text, or as one self-contained web page.
package report

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/coach"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

// Game is a review with the record that it is of.
type Game struct {
	*coach.Review
	Record *record.Record
}

type player struct {
	Name, Accuracy string
	Counts         []int // by faultKinds
}

var faultKinds = []coach.Verdict{coach.Inaccuracy, coach.Mistake, coach.Blunder}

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

func columnNames(words *locale.Catalogue) []string {
	names := []string{words.T("report.accuracy")}
	for _, kind := range faultKinds {
		names = append(names, kind.Name(words))
	}
	return names
}

// heading names a fault: its move, its verdict and what it did to the mover's chances.
func (g Game) heading(n int, words *locale.Catalogue) string {
	m := g.Moves[n]
	before := g.Chances[n]
	if m.Played[0].Side() == oware.North {
		before = 1 - before
	}
	return fmt.Sprintf("%s %v%s  %s, %.0f%% → %.0f%%",
		g.Game.MoveNumber(n), m.Played[0], m.Verdict.Sign(), m.Verdict.Name(words), 100*before, 100*max(0, before-m.Loss))
}

func (g Game) result(words *locale.Catalogue) string {
	if o := g.Game.Outcome(); o.Over() {
		return words.Result(o)
	}
	return ""
}

// Text returns the review for a terminal.
func (g Game) Text(words *locale.Catalogue) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n", words.T("report.chances"), graph(g.Chances))
	names := columnNames(words)
	for _, p := range g.players(words) {
		fmt.Fprintf(&text, "%s\n  %s %s", p.Name, names[0], p.Accuracy)
		for i, count := range p.Counts {
			fmt.Fprintf(&text, " · %s %d", names[1+i], count)
		}
		text.WriteByte('\n')
	}
	var faults strings.Builder
	for n, m := range g.Moves {
		if m.Verdict.IsFault() {
			fmt.Fprintf(&faults, "\n%s\n  %s\n", g.heading(n, words), m.Explain(words))
		}
	}
	text.WriteString(cmp.Or(faults.String(), "\n"+words.T("report.faultless")+"\n"))
	return text.String() + "\n" + strings.TrimSpace(g.result(words)+" "+g.Method(words))
}

// graph draws the chances as bars, within 80 columns.
func graph(chances []float64) string {
	const rows, mostColumns = 4, 72
	bars := []rune(" ▁▂▃▄▅▆▇█")
	columns := min(len(chances), mostColumns)
	var text strings.Builder
	for row, label := range [rows]string{"100%", "", " 50%", "  0%"} {
		fmt.Fprintf(&text, "%4s │", label)
		for column := range columns {
			eighths := int(chances[column*(len(chances)-1)/max(1, columns-1)]*rows*8+0.5) - (rows-1-row)*8
			text.WriteRune(bars[max(0, min(8, eighths))])
		}
		text.WriteByte('\n')
	}
	return text.String()
}
