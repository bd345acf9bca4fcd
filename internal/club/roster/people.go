package roster

import (
	"regexp"
	"slices"
	"strings"
)

// findPeople takes the names from under a heading, or else from the columns that look like names.
func findPeople(rows []row) ([]person, error) {
	if !slices.ContainsFunc(rows, func(r row) bool { return len(r.filled()) > 1 }) {
		// With one cell in each row, a tab before it is only an indent.
		for i, r := range rows {
			rows[i].cells = r.filled()
		}
	}
	at := findHeading(rows[:min(len(rows), topRows)])
	if at < 0 {
		return withoutHeading(rows)
	}
	// A row just above the heading, and as wide, may be somebody who was sorted there.
	if at > 0 && !rows[at].afterGap && !rows[at-1].isTitle() && len(rows[at-1].filled()) >= len(rows[at].filled()) && rows[at-1].heading().names == nil {
		return nil, newProblem(AboveHeading, rows[at-1].line, rows[at-1].String())
	}
	return collect(heading{}, rows[at:])
}

func findHeading(rows []row) int {
	if at := slices.IndexFunc(rows, func(r row) bool { h := r.heading(); return h.names != nil && !h.vague }); at >= 0 {
		return at
	}
	at := -1
	for i, r := range rows {
		switch {
		case r.heading().names == nil:
		case at < 0, len(rows[at].filled()) == 1 && len(r.filled()) > 1:
			at = i
		case len(r.filled()) > 1 && !slices.Equal(r.cells, rows[at].cells):
			return -1 // a column of roles
		}
	}
	return at
}

var number = regexp.MustCompile(`^[1-9]\d*$`)

// collect follows each heading that it meets, since lists are pasted one below another.
func collect(h heading, rows []row) (people []person, err error) {
	for i, r := range rows {
		next, name := r.heading(), r.join(h.names...)
		switch {
		case next.names != nil && (!next.vague || h.names == nil):
			if h = next; h.torn {
				return nil, newProblem(WhichColumn, r.line, r.String())
			}
		case senseOf(name) == aPerson:
		case len(r.cells) > h.width && strings.Join(r.cells[h.width:], "") != "":
			return nil, newProblem(ExtraCells, r.line, r.String())
		case name == "" && slices.ContainsFunc(r.cells, func(cell string) bool { return mayBeName(cell) || strings.Contains(cell, "@") }):
			return nil, newProblem(NoName, r.line, r.String())
		case name == "", i == len(rows)-1 && number.MatchString(name): // a row that is only numbered, or a count
		default:
			people = append(people, person{r.line, name})
		}
	}
	return people, nil
}

func withoutHeading(rows []row) (people []person, err error) {
	for len(rows) > 1 && rows[0].isTitle() {
		rows = rows[1:]
	}
	if len(rows) == 0 {
		return nil, nil
	}
	top, h := rows[0], heading{}
	if cells := top.filled(); len(rows) == 1 && len(cells) > 1 && !slices.ContainsFunc(cells, func(cell string) bool { return !mayBeName(cell) }) {
		return inOneLine(top)
	}
	for _, r := range rows {
		h.width = max(h.width, len(r.cells))
	}
	columns := survey(rows)
	for _, c := range columns {
		switch {
		case 2*c.names > c.filled, len(columns) == 1:
			h.names = append(h.names, c.index)
		case c.names == 1 && c.filled > 2 && mayBeName(top.join(c.index)):
			// A word above a column of numbers is a heading that we do not know.
			return nil, newProblem(WhichColumn, top.line, top.String())
		}
	}
	columns = slices.DeleteFunc(columns, func(c column) bool { return !slices.Contains(h.names, c.index) })
	if len(columns) != 1 && (len(columns) != 2 || !columns[0].isHalfAName(len(rows)) || !columns[1].isHalfAName(len(rows))) {
		// In a plain list, the fault is in the odd line that has several cells.
		top = rows[max(0, slices.IndexFunc(rows, func(r row) bool { return len(r.filled()) > 1 }))]
		return nil, newProblem(WhichColumn, top.line, top.String())
	}
	return collect(h, rows)
}

// inOneLine reads "Ama, Kofi, Yaw". Two cells could as well be one person.
func inOneLine(r row) (people []person, err error) {
	if len(r.filled()) == 2 {
		return nil, newProblem(WhichColumn, r.line, r.String())
	}
	for _, name := range r.filled() {
		people = append(people, person{r.line, name})
	}
	return people, nil
}

// column counts a column's cells: those with anything, with what may be a name, and with one word.
type column struct {
	index, filled, names, words int
	different                   map[string]bool
}

// isHalfAName tells first names or surnames from whole names, and from a town or a team, which repeat.
func (c column) isHalfAName(rows int) bool { return 2*c.words > rows && 2*len(c.different) > c.filled }

// survey describes the columns that are not empty.
func survey(rows []row) (columns []column) {
	for _, r := range rows {
		for i, cell := range r.cells {
			if i == len(columns) {
				columns = append(columns, column{index: i})
			}
			if cell == "" {
				continue
			}
			c := &columns[i]
			if c.filled++; c.different == nil {
				c.different = map[string]bool{}
			}
			if c.different[cell] = true; mayBeName(cell) {
				c.names++
			}
			if !strings.Contains(cell, " ") {
				c.words++
			}
		}
	}
	return slices.DeleteFunc(columns, func(c column) bool { return c.filled == 0 })
}
