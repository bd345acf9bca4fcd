package report

import (
	_ "embed" // for the page's template
	"fmt"
	"html/template"
	"io"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/locale"
)

//go:embed page.html
var pageSource string

// The graph's size, in its own units.
const graphWidth, graphHeight = 720, 180

type gameView struct {
	Occasion, Result, Method string
	Players                  [2]player
	Curve                    string
	Faults                   []faultView
}

type faultView struct {
	ID, Verdict, Heading, Cost, Text, Played, Better string
	X, Y                                             string // on the graph
	Pits                                             []pitView
	Stores                                           [2]int
}

type pitView struct {
	X, Y, LetterY, Seeds int
	Letter, Class        string
}

// Page writes the reviews as a web page that needs no other file.
func Page(w io.Writer, games []Game, lang locale.Language, words *locale.Catalogue) error {
	page, err := template.New("").Funcs(template.FuncMap{"t": func(id string) string { return words.T(id) }}).Parse(pageSource)
	if err != nil {
		return err
	}
	var views []gameView
	for number, g := range games {
		views = append(views, g.view(number, words))
	}
	return page.Execute(w, map[string]any{"Language": lang, "Words": words, "Kinds": faultKinds, "Games": views})
}

func (g Game) view(number int, words *locale.Catalogue) gameView {
	v := gameView{
		Occasion: strings.TrimSpace(g.Record.Tag("Event") + " " + g.Record.Tag("Date")),
		Result:   g.result(words), Method: g.Method(words), Players: g.players(words),
	}
	point := func(n int) (x, y string) {
		return fmt.Sprintf("%.1f", float64(n*graphWidth)/float64(max(1, len(g.Moves)))), fmt.Sprintf("%.1f", graphHeight*(1-g.Chances[n]))
	}
	var curve strings.Builder
	for n := range g.Chances {
		x, y := point(n)
		fmt.Fprintf(&curve, "%s,%s ", x, y)
	}
	v.Curve = curve.String()
	for n, m := range g.Moves {
		if !m.Verdict.IsFault() {
			continue
		}
		p := g.Game.PositionAt(n)
		f := faultView{
			ID: fmt.Sprintf("game%d-move%d", number+1, n+1), Verdict: string(m.Verdict), Heading: g.heading(n, words), Cost: g.cost(n, words),
			Text: m.Remark(g.Voice(words)), Played: locale.Spaced(m.Played), Better: locale.Spaced(m.Better), Stores: p.Stores(),
			Pits: pitViews(p, map[oware.Pit]string{m.Played[0]: "played", m.Better[0]: "better"}),
		}
		f.X, f.Y = point(n + 1)
		v.Faults = append(v.Faults, f)
	}
	return v
}

func pitViews(p oware.Position, classes map[oware.Pit]string) (pits []pitView) {
	const firstX, pitch = 75, 42
	for pit := range oware.Pit(oware.Pits) {
		v := pitView{firstX + pitch*int(pit), 84, 121, p.Seeds(pit), pit.String(), classes[pit]}
		if pit.Side() == oware.North {
			v.X, v.Y, v.LetterY = firstX+pitch*int(oware.Pits-1-pit), 42, 15
		}
		pits = append(pits, v)
	}
	return pits
}
