package match

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"example.com/oware"
)

var (
	variants   = map[oware.Rules]string{oware.Abapa: "Abapa", oware.Traditional: "Traditional", oware.PlayStrategy: "PlayStrategy", oware.Awari: "Awari"}
	winners    = map[oware.Winner]string{oware.SouthWins: "South", oware.NorthWins: "North", oware.Draw: "Draw"}
	tagEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
)

// OGN returns the game's record, ending in an empty line.
func (g Game) OGN() string {
	outcome := g.Outcome()
	result := fmt.Sprintf("%d-%d", outcome.Score[oware.South], outcome.Score[oware.North])
	tags := [][2]string{
		{"Variant", "Oware " + variants[g.Rules()]}, {"Event", "Engine match"}, {"Site", "?"},
		{"Date", g.Date.Format("2006.01.02")}, {"Round", strconv.Itoa(g.Number)},
		{"South", g.Name(oware.South)}, {"North", g.Name(oware.North)}, {"Result", result},
		{"Termination", string(outcome.Ending)}, {"Winner", winners[outcome.Winner]},
	}
	if g.Forfeit != nil {
		tags = append(tags, [2]string{"Forfeit", g.Forfeit.Error()})
	}
	var text strings.Builder
	for _, tag := range tags {
		fmt.Fprintf(&text, "[%s \"%s\"]\n", tag[0], tagEscapes.Replace(printable(tag[1])))
	}
	const movesPerLine = 12
	for n := range g.Len() {
		if n%movesPerLine == 0 {
			text.WriteByte('\n')
		} else {
			text.WriteByte(' ')
		}
		if n%2 == 0 {
			fmt.Fprintf(&text, "%d. ", n/2+1)
		}
		account := g.Account(n)
		text.WriteString(account.Move.String())
		if seeds := account.Harvested(); seeds > 0 {
			fmt.Fprintf(&text, "+%d", seeds)
		}
	}
	return text.String() + "\n" + result + "\n\n"
}

// printable keeps an engine's text from breaking a record or steering a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return '?'
	}, text)
}
