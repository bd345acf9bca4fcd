package record

import (
	"encoding/csv"
	"regexp"
	"strings"
)

// firstCell finds the separator after a cell that may be quoted, or a number with a decimal comma.
var firstCell = regexp.MustCompile(`^(?:"(?:[^"]|"")*"|\d+,0+|[^;,\t|]*)([;,\t|])`)

// cellsOf splits a row that a spreadsheet saved, without its empty cells.
func cellsOf(line string) (cells []string) {
	reader := csv.NewReader(strings.NewReader(line))
	reader.LazyQuotes = true
	if first := firstCell.FindStringSubmatch(line); first != nil {
		reader.Comma = rune(first[1][0])
	}
	all, _ := reader.Read() // a row that cannot be split has no cells
	for _, cell := range all {
		if cell = strings.TrimSpace(cell); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// unsheet rewrites a scoresheet's row as notation: a number, one or two moves,
// and any further cells as a comment. Other lines come back as they are.
func unsheet(line string) string {
	head := strings.TrimLeft(line, `"0123456789. `)
	if head == "" || strings.IndexByte(";,\t|", head[0]) < 0 {
		return line
	}
	cells := cellsOf(line)
	if len(cells) < 2 || !isDigit(cells[0][0]) {
		return line
	}
	// A spreadsheet may have made the number a decimal.
	if _, digits := leadingNumber(cells[0]); strings.Trim(cells[0][digits:], ".,0") == "" {
		cells[0] = cells[0][:digits] + "."
	}
	var cell lexer
	for i := 1; i < len(cells); i++ {
		cell.lex(cells[i], 0)
		isWord := len(cell.strays) > 0 && len(cells[i]) > 2 || cell.hasMoves() && cell.clearMoves == 0
		if isWord && i > 1 {
			return strings.Join(cells[:i], " ") + " {" + cleanComment(strings.Join(cells[i:], " ")) + "}"
		}
	}
	return strings.Join(cells, " ")
}
