package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// row is a line of cells, not all empty.
type row struct {
	line     int
	cells    []string
	afterGap bool // a blank line is above it
}

func (r row) String() string { return strings.Join(r.filled(), " | ") }

func (r row) filled() (cells []string) {
	for _, cell := range r.cells {
		if cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// join is the text of some columns.
func (r row) join(columns ...int) string {
	var parts []string
	for _, column := range columns {
		if column < len(r.cells) && r.cells[column] != "" {
			parts = append(parts, r.cells[column])
		}
	}
	return strings.Join(parts, " ")
}

var (
	total = regexp.MustCompile(`^((grand |sub ?|sous )?(total|totals|totales|totais|totaux)( .*)?|(sum|count|average|mean|mitjana|promedio|moyenne|somme)( \d+)*` +
		`|\d+ (pupils|students|players|members|rows|alumnes|alumnos|alunos|eleves|jugadors|jugadores|jogadores|joueurs|membres|miembros|membros))$`)
	remark    = regexp.MustCompile(`^(# |// |[-=_*]{3,}$)|:$|\pL.*(: |\b\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b)`)
	titleWord = regexp.MustCompile(`\b(list|llista|lista|liste|class|classe|clase|turma|club|clube|roster|tournament|torneig|torneo|tournoi|torneio|20\d\d)\b`)
)

// isAside knows a total, a rule, a comment, and a remark such as "Printed 3/4/2026".
func (r row) isAside() bool {
	cells := r.filled()
	if r.heading().names != nil {
		return false
	}
	return total.MatchString(plain(cells[0])) || strings.HasPrefix(cells[0], "# ") ||
		len(cells) == 1 && remark.MatchString(cells[0]) && !bullet.MatchString(cells[0])
}

// isTitle knows a row at the top that speaks of the whole list.
func (r row) isTitle() bool {
	cells := r.filled()
	return strings.HasSuffix(cells[0], ":") || len(cells) == 1 && titleWord.MatchString(plain(cells[0]))
}

// plain is text's words in small letters, with no accents or punctuation.
func plain(text string) string {
	const longest = 200 // more than any heading or label
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFD.String(text[:min(len(text), longest)]))), " ")
}

// mayBeName rules out numbers, dates, addresses, a class such as 5B, and a mark such as F or yes.
func mayBeName(cell string) bool {
	cell = bareNumber.ReplaceAllString(bullet.ReplaceAllString(address.ReplaceAllString(cell, ""), "$1"), "$1")
	word := plain(cell)
	return len(word) > 1 && !strings.ContainsAny(cell, "@0123456789") && !slices.Contains(marks, word)
}

var marks = strings.Fields("yes no si oui non sim nao true false male female")
