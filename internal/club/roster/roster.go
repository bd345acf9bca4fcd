// Package roster reads a list of people's names, as saved from a spreadsheet or pasted.
package roster

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/system/plaintext"
	"example.com/oware/internal/system/sheet"
)

// The limits of a list.
const (
	MaxBytes = 1 << 20
	MaxNames = 1000
)

// Read returns the names in the file's order, tidied, and with any repeats, since two people may share a name.
// Columns of first names and surnames are joined. A name in one cell stays as written, even "Mensah, Kofi".
func Read(file []byte) ([]string, error) {
	lines, err := decode(file)
	if err != nil {
		return nil, err
	}
	rows, err := split(lines)
	if err != nil {
		return nil, err
	}
	people, err := findPeople(slices.DeleteFunc(rows, row.isAside))
	if err != nil {
		return nil, err
	}
	return tidy(people)
}

func decode(file []byte) (lines []string, err error) {
	switch kind := workbookKind(file); {
	case kind != "":
		return nil, newProblem(Workbook, 0, kind)
	case plaintext.IsBinary(file) && !bytes.HasPrefix(file, []byte("\x00\x00\xfe\xff")):
		return nil, newProblem(NotText, 0, "")
	case len(file) > MaxBytes:
		return nil, newProblem(TooLarge, 0, "")
	}
	// No line can reach these limits, even after UTF-16 has grown into UTF-8.
	for scanner := plaintext.Lines(bytes.NewReader(file), 2*MaxBytes, 2*MaxBytes); scanner.Scan(); {
		if bytes.Contains(bytes.TrimRight(scanner.Bytes(), "\x00"), []byte{0}) || len(lines) == 0 && markup.Match(scanner.Bytes()) {
			return nil, newProblem(NotText, 0, "")
		}
		lines = append(lines, plaintext.Decode(scanner.Bytes()))
	}
	return lines, nil
}

var markup = regexp.MustCompile(`(?i)^\W*<(\?xml|!doctype|html|table)`)

func workbookKind(file []byte) string {
	const zip, compound = "PK\x03\x04", "\xd0\xcf\x11\xe0"
	for _, kind := range [][3]string{
		{".xlsx", zip, "xl/"}, {".ods", zip, "opendocument.spreadsheet"}, {".numbers", zip, ".iwa"}, {".xls", compound, "W\x00o\x00r\x00k\x00b\x00"},
	} {
		if bytes.HasPrefix(file, []byte(kind[1])) && bytes.Contains(file, []byte(kind[2])) {
			return kind[0]
		}
	}
	return ""
}

// person is a name as it stands in the file.
type person struct {
	line int
	name string
}

var (
	bullet     = regexp.MustCompile(`^(?:#?\d{1,4} ?[.):º°–-]+ ?|\(\d{1,4}\) ?|[-–*] |[•·◦▪] ?)(\pL.*)`)
	bareNumber = regexp.MustCompile(`^\d{1,4} (\pL.*)`)
	address    = regexp.MustCompile(` ?<[^ <>]+@[^ <>]+>$`)
	cellError  = regexp.MustCompile(`^#(N/[AD]|[¡¿]?\pL+(/0)?[!?])$`)
)

func tidy(people []person) (names []string, err error) {
	// In a list that is not numbered, the number in "50 Cent" is part of the name.
	numbered := len(people) > 1 && !slices.ContainsFunc(people, func(p person) bool { return !bareNumber.MatchString(p.name) })
	for _, p := range people {
		text := bullet.ReplaceAllString(address.ReplaceAllString(p.name, ""), "$1")
		if numbered {
			text = bareNumber.ReplaceAllString(text, "$1")
		}
		switch name, fits := play.TidyName(sheet.Text(text)); {
		case name == "" || cellError.MatchString(text):
			return nil, newProblem(NoName, p.line, p.name)
		case strings.Contains(name, "\ufffd"):
			return nil, newProblem(LostLetters, p.line, name)
		case !fits:
			return nil, newProblem(LongName, p.line, name)
		case len(names) == MaxNames:
			return nil, newProblem(TooMany, p.line, name)
		default:
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return nil, newProblem(Empty, 0, "")
	}
	return names, nil
}
