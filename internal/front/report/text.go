package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/oware/internal/locale"
)

// Text returns the review for a terminal.
func (g Game) Text(words *locale.Catalogue) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n", words.T("report.chances"), graph(g.Chances))
	for _, p := range g.players(words) {
		fmt.Fprintf(&text, "%s\n  %s %s", p.Name, words.T("report.accuracy"), p.Accuracy)
		for i, count := range p.Counts {
			fmt.Fprintf(&text, " · %s %d", faultKinds[i].Name(words), count)
		}
		text.WriteByte('\n')
	}
	var faults strings.Builder
	for n, m := range g.Moves {
		if m.Verdict.IsFault() {
			fmt.Fprintf(&faults, "\n%s · %s\n  %s\n", g.heading(n, words), g.cost(n, words), m.Explain(g.Voice(words)))
		}
	}
	text.WriteString(cmp.Or(faults.String(), "\n"+words.T("report.faultless")+"\n"))
	return text.String() + "\n" + strings.TrimSpace(g.result(words)+"\n"+g.Method(words))
}

// graph draws the chances as bars, within 80 columns.
func graph(chances []float64) string {
	const rows, mostColumns = 4, 72
	bars := []rune(" ▁▂▃▄▅▆▇█")
	columns := condense(chances, mostColumns)
	var text strings.Builder
	for row, label := range [rows]string{"100%", "", " 50%", "  0%"} {
		fmt.Fprintf(&text, "%4s │", label)
		for _, chance := range columns {
			eighths := int(chance*rows*8+0.5) - (rows-1-row)*8
			text.WriteRune(bars[max(0, min(8, eighths))])
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// condense fits chances into at most so many columns. Each shows the one furthest
// from the column before, so that a chance that lasted a single move is not lost.
func condense(chances []float64, most int) []float64 {
	columns := make([]float64, min(len(chances), most))
	last := chances[0]
	for i := range columns {
		columns[i] = slices.MaxFunc(chances[i*len(chances)/len(columns):(i+1)*len(chances)/len(columns)], func(a, b float64) int {
			return cmp.Compare(math.Abs(a-last), math.Abs(b-last))
		})
		last = columns[i]
	}
	return columns
}
