package record

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"
)

const cellSeparators = ";,\t|"

var (
	// firstCell finds the separator after a cell that may be quoted, or a number with a decimal comma.
	firstCell = pattern(`^(?:"(?:[^"]|"")*"|\d+,0+|[^;,\t|]*)([;,\t|])`)
	// rowNumber takes a whole number, which a spreadsheet may have given decimals.
	rowNumber  = pattern(`^(\d+)(?:[.,]0*)?$`)
	sideHeader = pattern(`(?i)^` + sideNames + `$`)
)

// cellsOf splits a row that a spreadsheet saved.
func cellsOf(line string) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.LazyQuotes = true
	if first := firstCell().FindStringSubmatch(line); first != nil {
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
	columns []int // South's and North's, if a header names them
	cell    lexer

	lastColumn    int  // of the last move
	lastCapital   bool // its case
	sameSideTwice bool // this row's first move is in that side's column again
}

// row rewrites a row of one or two moves, with perhaps its number, and makes
// the cells after a move its comment. It reports whether the line is such a row.
func (s *sheet) row(line string) (string, bool) {
	if !strings.ContainsAny(line, cellSeparators) || strings.ContainsAny(line, "{}") {
		return line, false
	}
	cells := cellsOf(line)
	s.sameSideTwice = false
	if text, ok := s.resignation(cells); ok {
		return text, true
	}
	if !slices.ContainsFunc(cells, s.isMove) {
		s.takeHeader(cells)
		return line, false
	}
	s.followColumns(cells)
	cells = s.withoutAsides(slices.DeleteFunc(cells, func(cell string) bool { return cell == "" }))
	first := slices.IndexFunc(cells, s.isMove)
	before, moves, after := cells[:first], []string{cells[first]}, cells[first+1:]
	numbered, hasHeader := rowNumber().MatchString(cells[0]), s.columns != nil
	reply := slices.IndexFunc(after, s.isMove)
	// A cell of a letter or two where the reply belongs is a move, if a mistyped one.
	if len(after) > 0 && len(after[0]) <= 2 && !isDigit(after[0][0]) {
		reply = 0
	}
	// With words between them, only a number or a header tells two moves from a sentence.
	if between := after[:max(reply, 0)]; reply >= 0 && !slices.ContainsFunc(between, s.isNotation) &&
		(numbered || hasHeader || !strings.ContainsFunc(strings.Join(between, ""), unicode.IsLetter)) {
		moves, after = []string{moves[0] + remark(between), after[reply]}, after[reply+1:]
	}
	if len(before) > 1 || !numbered && len(moves) < 2 && !hasHeader || slices.ContainsFunc(after, s.isNotation) ||
		len(before) == 1 && (!hasHeader && s.hasMoves(before[0]) || holdsMoves(before[0])) {
		return line, false
	}
	if s.northFirst() {
		slices.Reverse(moves)
	}
	text := strings.Join(moves, " ")
	if numbered {
		text = rowNumber().FindStringSubmatch(cells[0])[1] + ". " + text
	}
	return text + remark(after), true
}

func remark(cells []string) string {
	if len(cells) == 0 {
		return ""
	}
	return " {" + cleanComment(strings.Join(cells, " ")) + "}"
}

func (s *sheet) northFirst() bool { return s.columns != nil && s.columns[0] > s.columns[1] }

// takeHeader notes the columns of a row that names the two sides.
func (s *sheet) takeHeader(cells []string) {
	var columns []int
	for i, cell := range cells {
		if sideHeader().MatchString(cell) {
			columns = append(columns, i)
		}
	}
	if len(columns) == 2 {
		if s.columns, s.lastColumn = columns, -1; sideNamed(cells[columns[0]]) > sideNamed(cells[columns[1]]) {
			slices.Reverse(s.columns)
		}
	}
}

// followColumns finds a side that moves twice running, which letters of one case would hide.
func (s *sheet) followColumns(cells []string) {
	for _, column := range s.columns {
		if column < len(cells) && s.isMove(cells[column]) {
			capital := isUpper(cells[column][0])
			s.sameSideTwice = s.sameSideTwice || column == s.lastColumn && capital == s.lastCapital
			s.lastColumn, s.lastCapital = column, capital
		} else if column < len(cells) && s.hasMoves(cells[column]) && len(s.cell.strays) == 0 {
			s.lastColumn = -1 // several moves in one cell
		}
	}
}

// resignation rewrites a numbered row that has a word for resigning in a move's
// cell. In a later cell it is a remark, which does not say whose.
func (s *sheet) resignation(cells []string) (string, bool) {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	last := len(cells) - 1
	if last < 1 || last > 2 || s.northFirst() || !resigning().MatchString(cells[last]) || !rowNumber().MatchString(cells[0]) || last == 2 && !s.isMove(cells[1]) {
		return "", false
	}
	return rowNumber().FindStringSubmatch(cells[0])[1] + ". " + strings.Join(cells[1:], " "), true
}

// withoutAsides drops the cells that name the mover or count the seeds, from a row of one or two moves.
func (s *sheet) withoutAsides(cells []string) []string {
	kept, moves := cells[:1:1], 0
	for i, cell := range cells {
		if s.isMove(cell) {
			moves++
		}
		if i > 0 && !rowNumber().MatchString(cell) && !sideHeader().MatchString(cell) {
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
