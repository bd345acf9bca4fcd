package record

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

const cellSeparators = ";,\t|"

var (
	// firstCell finds the separator after a cell that may be quoted, or a number with a decimal comma.
	firstCell = regexp.MustCompile(`^(?:"(?:[^"]|"")*"|\d+,0+|[^;,\t|]*)([;,\t|])`)
	// rowNumber takes a whole number, which a spreadsheet may have given decimals.
	rowNumber  = regexp.MustCompile(`^(\d+)(?:[.,]0*)?$`)
	sideHeader = regexp.MustCompile(`(?i)^` + sideNames + `$`)
)

// cellsOf splits a row that a spreadsheet saved.
func cellsOf(line string) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.LazyQuotes = true
	if first := firstCell.FindStringSubmatch(line); first != nil {
		reader.Comma = rune(first[1][0])
	}
	cells, _ := reader.Read() // a row that cannot be split has no cells
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

// A sheet turns the rows of a scoresheet into notation.
type sheet struct {
	northFirst bool // the header has North's column before South's
	hasHeader  bool
	cell       lexer
}

// row rewrites a row of one or two moves, with perhaps its number, and makes
// any later cells a comment. It reports whether the line is such a row.
func (s *sheet) row(line string) (string, bool) {
	if !strings.ContainsAny(line, cellSeparators) || strings.ContainsAny(line, "{}") {
		return line, false
	}
	cells := cellsOf(line)
	if text, ok := s.resignation(cells); ok {
		return text, true
	}
	cells = slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	first := slices.IndexFunc(cells, s.isMove)
	if first < 0 {
		if sides := slices.DeleteFunc(cells, func(cell string) bool { return !sideHeader.MatchString(cell) }); len(sides) == 2 {
			s.hasHeader, s.northFirst = true, sideNamed(sides[0]) > sideNamed(sides[1])
		}
		return line, false
	}
	cells = s.withoutAsides(cells)
	first = slices.IndexFunc(cells, s.isMove)
	before, moves, after := cells[:first], cells[first:first+1], cells[first+1:]
	// A cell of a letter or two where the reply belongs is a move, if a mistyped one.
	if len(after) > 0 && (s.isMove(after[0]) || len(after[0]) <= 2 && !isDigit(after[0][0])) {
		moves, after = cells[first:first+2], after[1:]
	}
	numbered := rowNumber.MatchString(cells[0])
	if len(before) > 1 || !numbered && len(moves) < 2 && !s.hasHeader || slices.ContainsFunc(after, s.isNotation) || len(before) == 1 && !s.hasHeader && s.hasMoves(before[0]) {
		return line, false
	}
	if s.northFirst {
		slices.Reverse(moves)
	}
	text := strings.Join(moves, " ")
	if numbered {
		text = rowNumber.FindStringSubmatch(cells[0])[1] + ". " + text
	}
	if len(after) > 0 {
		text += " {" + cleanComment(strings.Join(after, " ")) + "}"
	}
	return text, true
}

// resignation rewrites a numbered row that has a word for resigning in a move's
// cell. In a later cell it is a remark, which does not say whose.
func (s *sheet) resignation(cells []string) (string, bool) {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	last := len(cells) - 1
	if last < 1 || last > 2 || s.northFirst || !resigning.MatchString(cells[last]) || !rowNumber.MatchString(cells[0]) || last == 2 && !s.isMove(cells[1]) {
		return "", false
	}
	return rowNumber.FindStringSubmatch(cells[0])[1] + ". " + strings.Join(cells[1:], " "), true
}

// withoutAsides drops the cells that name the mover or count the seeds, from a row of one or two moves.
func (s *sheet) withoutAsides(cells []string) []string {
	kept, moves := cells[:1:1], 0
	for i, cell := range cells {
		if s.isMove(cell) {
			moves++
		}
		if i > 0 && !rowNumber.MatchString(cell) && !sideHeader.MatchString(cell) {
			kept = append(kept, cell)
		}
	}
	if moves > 2 {
		return cells
	}
	return kept
}

func (s *sheet) hasMoves(cell string) bool {
	s.cell.lex(cell, 0)
	return s.cell.hasMoves()
}

// isNotation reports a cell that goes on with the game, and is no remark on it.
func (s *sheet) isNotation(cell string) bool {
	return s.hasMoves(cell) && len(s.cell.strays) == 0 && s.cell.clearMoves > 0 || isResult(cell)
}

// isMove reports a cell that holds one move, with any marks.
func (s *sheet) isMove(cell string) bool {
	return s.hasMoves(cell) && len(s.cell.strays) == 0 && s.cell.clearMoves == 1 && s.cell.tokens[0].isMove() &&
		!slices.ContainsFunc(s.cell.tokens[1:], func(t token) bool { return t.kind != markToken })
}
