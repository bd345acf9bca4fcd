package book

import (
	_ "embed" // for the book
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/oware"
)

// A file is this line, then one for each position: its text and its searched scores.
const header = "oware-book 1"

//go:embed book.txt
var embedded string

// Embedded returns the book built into the program.
var Embedded = sync.OnceValue(func() Book {
	searched, err := Parse(embedded)
	if err != nil {
		panic("embedded book: " + err.Error())
	}
	return New(searched)
})

// Format returns the scores as a file.
func (s Searched) Format() string {
	var text strings.Builder
	fmt.Fprintln(&text, header)
	for _, p := range slices.SortedFunc(maps.Keys(s), comparePositions) {
		text.WriteString(p.String())
		for _, score := range s[p] {
			fmt.Fprint(&text, " ", score)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Parse reads what Format writes.
func Parse(text string) (Searched, error) {
	first, body, _ := strings.Cut(strings.TrimPrefix(text, "\ufeff"), "\n")
	if strings.TrimSpace(first) != header {
		return nil, fmt.Errorf("line 1: a book begins with %q", header)
	}
	s := Searched{}
	for n, line := range strings.Split(body, "\n") {
		if words := strings.Fields(line); len(words) > 0 {
			if err := s.add(words[0], words[1:]); err != nil {
				return nil, fmt.Errorf("line %d: %w", n+2, err)
			}
		}
	}
	return s, nil
}

func (s Searched) add(position string, scores []string) error {
	p, err := oware.ParsePosition(position)
	if err != nil {
		return err
	}
	if moves := len(legal(p)); moves != len(scores) || moves == 0 {
		return fmt.Errorf("%v has %d moves and %d scores", p, moves, len(scores))
	}
	if s[p] != nil {
		return fmt.Errorf("%v is in the book twice", p)
	}
	for _, word := range scores {
		score, err := strconv.ParseInt(word, 10, 16)
		if err != nil {
			return fmt.Errorf("%.40q is not a score", word)
		}
		s[p] = append(s[p], int(score))
	}
	return nil
}
