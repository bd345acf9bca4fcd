// Package trf reads and writes FIDE's tournament report file, TRF16. White is South.
package trf

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/system/plaintext"
)

// The limits of a file.
const (
	maxPlayers = 2000
	maxRounds  = 200
	maxLine    = 16 << 10
	maxBytes   = 16 << 20
)

// report is a file's lines, before they are checked against each other.
type report struct {
	rows     []row // by number, from 1; one with no line is a gap
	rounds   int
	first    *oware.Side
	absences []absence
	// The lines of the number of rounds, of a request to seed in the file's order, and of a scoring system.
	roundsLine, rankLine, scoringLine int
}

// absence is one that is announced on a line of its own. Round 0 is the next.
type absence struct{ line, number, round, halves int }

// Read reads a report. Every player has an entry for each paired round. An error names the line and the cause.
func Read(r io.Reader) (crosstable.Table, error) {
	var file report
	limited := &io.LimitedReader{R: r, N: maxBytes + 1}
	lines := plaintext.Lines(limited, maxLine, maxBytes)
	for n := 1; lines.Scan(); n++ {
		switch raw := lines.Bytes(); {
		case n == 1 && plaintext.IsBinary(raw):
			return crosstable.Table{}, errors.New("it is not a text file: export the tournament as TRF")
		case limited.N == 0:
			return crosstable.Table{}, fmt.Errorf("it is larger than %d MB", maxBytes>>20)
		case len(raw) > maxLine:
			return crosstable.Table{}, at(n, "it is longer than %d bytes", maxLine)
		default:
			if err := file.take(n, strings.TrimSpace(plaintext.Decode(raw))); err != nil {
				return crosstable.Table{}, at(n, "%w", err)
			}
		}
	}
	if err := lines.Err(); err != nil {
		return crosstable.Table{}, err
	}
	return file.table()
}

func at(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
}

// take reads a line. One that bears on neither pairing nor standings is passed over.
func (f *report) take(n int, line string) (err error) {
	words := strings.Fields(strings.ToUpper(line))
	if len(words) == 0 {
		return nil
	}
	code, words := words[0], words[1:]
	switch code {
	case "001":
		return f.takePlayer(n, line)
	case "XXR", "142":
		f.rounds, err = count(strings.Join(words, " "), "the number of rounds", 1, maxRounds)
		f.roundsLine = n
	case "XXC", "152":
		return f.takeFirstSide(n, words)
	case "XXZ":
		return f.takeAbsences(absence{line: n}, words)
	case "240":
		if len(words) < 2 || len(words[0]) != 1 || !strings.Contains(absenceLetters, words[0]) {
			return errors.New("240 takes Z, H or F, then a round, then the players' numbers")
		}
		round, err := count(words[1], "the round", 1, maxRounds)
		return cmp.Or(err, f.takeAbsences(absence{line: n, round: round, halves: strings.Index(absenceLetters, words[0])}, words[2:]))
	case "XXS", "162", "299", "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU":
		f.scoringLine = n
	case "XXA", "250":
		return fmt.Errorf("%s asks for accelerated pairings, which are not offered: remove it to go on without", code)
	case "XXP", "260":
		return fmt.Errorf("%s keeps players apart, which is not offered: remove it to go on without", code)
	}
	return err
}

func (f *report) takePlayer(n int, line string) error {
	r, err := readRow(line)
	if err != nil {
		return err
	}
	for len(f.rows) < r.number {
		f.rows = append(f.rows, row{})
	}
	if earlier := f.rows[r.number-1].line; earlier > 0 {
		return fmt.Errorf("player %d is already on line %d", r.number, earlier)
	}
	r.line = n
	f.rows[r.number-1] = r
	return nil
}

func (f *report) takeFirstSide(n int, words []string) error {
	for _, word := range words {
		switch word {
		case "WHITE1", "W":
			f.first = new(oware.South)
		case "BLACK1", "B":
			f.first = new(oware.North)
		case "RANK":
			f.rankLine = n
		default:
			return fmt.Errorf("the first player's side is %.20q: write XXC white1 or XXC black1", word)
		}
	}
	return nil
}

func (f *report) takeAbsences(a absence, numbers []string) (err error) {
	for _, word := range numbers {
		if a.number, err = count(word, "the absent player's number", 1, maxPlayers); err != nil {
			return err
		}
		if f.absences = append(f.absences, a); len(f.absences) > maxPlayers*maxRounds {
			return errors.New("there are more absences than a tournament can have")
		}
	}
	return nil
}

// count reads a whole number within limits.
func count(text, what string, least, most int) (int, error) {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil || int(n) < least || int(n) > most {
		return 0, fmt.Errorf("%s is %.20q, and must be from %d to %d", what, text, least, most)
	}
	return int(n), nil
}
