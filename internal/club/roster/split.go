package roster

import (
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.com/oware/internal/system/plaintext"
)

const (
	// unsplit is a separator that no decoded line holds.
	unsplit = '\x1f'
	// topRows is how far down a heading is looked for.
	topRows = 30
	// maxRows leaves room for a repeated heading and a total around every name.
	maxRows = 4 * MaxNames
)

var (
	announced = regexp.MustCompile(`(?i)^"?sep=([,;|\t])"?[,;\t ]*$`)
	// surnameFirst is a line whose one comma is punctuation.
	surnameFirst = regexp.MustCompile(`^[^,]*\pL[^,]*, +\pL[^,\d@]+$`)
	asFormula    = regexp.MustCompile(`^="([^"]*)"$`)
)

// split cuts lines into rows of cells, and leaves out the blank ones.
func split(lines []string) ([]row, error) {
	if len(lines) > 0 {
		if found := announced.FindStringSubmatch(lines[0]); found != nil {
			lines[0] = ""
			return splitAt(rune(found[1][0]), lines)
		}
	}
	return splitAt(separator(lines), lines)
}

// separator is the one that sets a heading apart, or failing that the one that cuts the most rows.
func separator(lines []string) rune {
	best, most := unsplit, 0
	for _, candidate := range "\t;|," {
		rows, _ := splitAt(candidate, lines) // the rows before a fault are enough to judge by
		cut := 0
		for i, r := range rows {
			if len(r.cells) < 2 {
				continue
			}
			if i < topRows && r.heading().names != nil {
				return candidate
			}
			if !r.isAside() && (candidate != ',' || !surnameFirst.MatchString(lines[r.line-1])) {
				cut++
			}
		}
		if cut > most {
			best, most = candidate, cut
		}
	}
	return best
}

func splitAt(separator rune, lines []string) (rows []row, err error) {
	file := newReader(separator, strings.Join(lines, "\n"))
	for last := 0; ; {
		cells, err := file.Read()
		var r row
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			r.line = fault.StartLine
			if cells = splitLoosely(separator, lines[r.line-1], fault); cells == nil {
				return rows, newProblem(OpenQuote, r.line, plaintext.Clean(lines[r.line-1]))
			}
		} else if err != nil {
			return rows, nil //nolint:nilerr // text in memory can only end
		} else {
			r.line, _ = file.FieldPos(0)
		}
		for _, cell := range cells {
			if cell = plaintext.Clean(cell); strings.HasPrefix(cell, "=") {
				cell = asFormula.ReplaceAllString(cell, "$1")
			}
			r.cells = append(r.cells, cell)
		}
		if len(r.filled()) == 0 {
			continue
		}
		if len(rows) == maxRows {
			return rows, newProblem(TooMany, r.line, r.String())
		}
		r.afterGap, last = r.line > last+1, r.line
		rows = append(rows, r)
	}
}

func newReader(separator rune, text string) *csv.Reader {
	file := csv.NewReader(strings.NewReader(text))
	file.Comma, file.FieldsPerRecord, file.TrimLeadingSpace = separator, -1, separator != '\t'
	return file
}

// splitLoosely reads a typed line whose quotation marks are not CSV's, as around a nickname.
func splitLoosely(separator rune, line string, fault *csv.ParseError) (cells []string) {
	if fault.Line != fault.StartLine {
		return nil
	}
	if errors.Is(fault, csv.ErrBareQuote) {
		file := newReader(separator, line)
		file.LazyQuotes = true
		cells, _ = file.Read() // a lazy reader takes any line
		return cells
	}
	cells = strings.Split(line, string(separator))
	if slices.ContainsFunc(cells, func(cell string) bool { return strings.Count(cell, `"`)%2 == 1 }) {
		return nil
	}
	for i, cell := range cells {
		if cell = strings.TrimSpace(cell); strings.HasPrefix(cell, `"`) && strings.HasSuffix(cell, `"`) {
			cells[i] = cell[1 : len(cell)-1]
		}
	}
	return cells
}
