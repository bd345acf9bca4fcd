// Package sheet writes CSV that a spreadsheet opens with its accents, its numbers as numbers, and its text as text.
package sheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"strings"
)

// Write writes rows with commas between cells. A string is text, nil is an empty cell, and any other cell is a number.
func Write(w io.Writer, rows [][]any) error {
	// Without the mark, Excel reads UTF-8 in the system's code page.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	file := csv.NewWriter(w)
	file.UseCRLF = true
	records := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			records[i] = append(records[i], format(cell))
		}
	}
	return file.WriteAll(records)
}

func format(cell any) string {
	switch cell := cell.(type) {
	case nil:
		return ""
	case int, int64, float64:
		return fmt.Sprint(cell)
	default:
		return guard(strings.Join(strings.Fields(fmt.Sprint(cell)), " "))
	}
}
