package record

import (
	"slices"
	"strings"
)

// A ledger answers for the lines that hold moves. The reader shows it every line
// with the part that nothing took, so no way of reading has to remember to warn.
type ledger struct {
	lost   []*Problem // text that is in no record
	atRisk []*Problem // text in a draft that may yet turn out to be a title
}

func (g *ledger) enter(number int, line, unread string, mayBeTitle bool) {
	switch {
	case len(g.lost)+len(g.atRisk) >= 2*maxWarnings && len(g.lost) > 0:
	case holdsMoves(unread):
		g.lost = append(g.lost, newProblem(number, ignoredText, unread))
	case mayBeTitle && len(g.atRisk) < maxWarnings && holdsMoves(line):
		g.atRisk = append(g.atRisk, newProblem(number, movesInTitle, ""))
	}
}

// dropTitle hands what a title held on to the game after it.
func (g *ledger) dropTitle() { g.lost, g.atRisk = append(g.lost, g.atRisk...), nil }

// settle warns of each lost line that has no warning yet.
func (g *ledger) settle(d *draft) {
	for _, lost := range g.lost {
		if !slices.ContainsFunc(d.warnings, func(w *Problem) bool { return w.Line == lost.Line && w.Kind == lost.Kind }) {
			d.warn(lost)
		}
	}
	*g = ledger{}
}

const (
	wordGap  = `[^\pL\d]`
	moveWord = `(?:[A-Fa-f](?:\d+(?:x\d+)?)?|[A-F][a-f])`
)

// movesInText finds a numbered move, two moves in a row, or a run of pits that is no word.
var movesInText = pattern(`(?:^|` + wordGap + `)(?:\d+[.)]+ *` + moveWord + `|(?:\d+)?` + moveWord + wordGap + `+(?:\d+` + wordGap + `+)*` + moveWord +
	`|(?:[a-f][12]){2}|[A-Fa-f]*(?:[a-f][A-F]|[A-F]{2}[a-f]|[bcdf]{3}|[BCDF]{3}|[A-Fa-f]{8})[A-Fa-f]*)(?:$|` + wordGap + `)`)

// holdsMoves reports text with moves anywhere in it, whatever surrounds them.
func holdsMoves(text string) bool {
	return text != "" && !pitLabels().MatchString(text) && (movesInText().MatchString(text) || slices.ContainsFunc(strings.Fields(text), isMistypedRun))
}
