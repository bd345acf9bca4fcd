package roster

import "fmt"

// Cause is why a list was refused.
type Cause string

// The causes.
const (
	Workbook     Cause = "workbook"      // a spreadsheet's own file, whose kind is the Text: .xlsx, .xls, .ods or .numbers
	NotText      Cause = "not-text"      // a picture, a document or a web page
	TooLarge     Cause = "too-large"     // more than MaxBytes
	TooMany      Cause = "too-many"      // more than MaxNames
	Empty        Cause = "empty"         // no names at all
	OpenQuote    Cause = "open-quote"    // a quotation mark that is never closed
	WhichColumn  Cause = "which-column"  // no heading says which of several columns has the names
	AboveHeading Cause = "above-heading" // a row that may be a title or a person
	ExtraCells   Cause = "extra-cells"   // more cells than headings, so the columns may have slipped
	NoName       Cause = "no-name"       // a row about somebody who is not named
	LongName     Cause = "long-name"     // more than play.MaxName characters
	LostLetters  Cause = "lost-letters"  // letters that were destroyed when the file was saved
)

// Problem is the only kind of error that Read returns.
type Problem struct {
	Cause Cause
	Line  int    // from 1, or 0 for the whole file
	Text  string // the start of what is at fault
}

func (p *Problem) Error() string { return fmt.Sprintf("line %d: %s: %q", p.Line, p.Cause, p.Text) }

func newProblem(cause Cause, line int, text string) *Problem {
	const most = 60
	if short := []rune(text); len(short) > most {
		text = string(short[:most]) + "…"
	}
	return &Problem{cause, line, text}
}
