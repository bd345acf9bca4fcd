package trf

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/system/plaintext"
)

// field is where a value stands on a player's line: after column from, and up to column to.
type field struct{ from, to int }

var (
	numberField = field{4, 8}
	nameField   = field{14, 47}
	ratingField = field{48, 52}
	pointsField = field{80, 84}
)

const (
	roundsFrom, roundWidth = 89, 10
	// absenceLetters and resultLetters are in the order of their half points.
	absenceLetters, resultLetters = "ZHF", "0=1"
)

// row is a player's line.
type row struct {
	crosstable.Player
	line, number int
	points       string
	// sideless has the rounds in which the line gives an opponent and no side.
	sideless map[int]bool
}

// pointsShape matches a line up to the end of its points, and not a number within the name.
var pointsShape = regexp.MustCompile(`^(.{47,} \d{1,2}[.,]\d)( |$)`)

// readRow reads a player's line. Programs disagree on the width of an accented letter, and
// some let a long name overflow, so the columns after the name may have moved together.
func readRow(line string) (row, error) {
	if strings.Contains(line, "\t") {
		return row{}, errors.New("it has a tab, and a player's columns must be lined up with spaces")
	}
	cols := columns([]rune(line))
	r, err := cols.row(0)
	name := cols.cut(nameField)
	accented, overflows := len(name) != utf8.RuneCountInString(name), cols.cut(field{nameField.to - 1, nameField.to + 1}) != ""
	if !accented && !overflows {
		return r, err
	}
	if found := pointsShape.FindStringSubmatch(line); found != nil {
		return cols.row(utf8.RuneCountInString(found[1]) - pointsField.to)
	}
	// With no points to go by, try widths in bytes, and in letters with their accents.
	for _, width := range []int{len(name), utf8.RuneCountInString(plaintext.Clean(name))} {
		if moved, failed := cols.row(utf8.RuneCountInString(name) - width); err != nil && failed == nil {
			return moved, nil
		}
	}
	return r, err
}

type columns []rune

// cut is a field's text, without its padding.
func (c columns) cut(f field) string {
	clip := func(column int) int { return max(0, min(column, len(c))) }
	return strings.TrimSpace(string(c[clip(f.from):clip(f.to)]))
}

// row reads the line, with all that follows the name so many columns to the right.
func (c columns) row(shift int) (r row, err error) {
	take := func(f field, shift int, what string) string {
		text := c.cut(field{f.from + shift, f.to + shift})
		if around := c.cut(field{f.from + shift - 1, f.to + shift + 1}); around != text && err == nil {
			err = fmt.Errorf("the %s must be in columns %d to %d, and %q is out of line", what, f.from+1, f.to, around)
		}
		return text
	}
	number := take(numberField, 0, "player's number")
	r.Name = plaintext.Clean(c.cut(field{nameField.from - 1, nameField.to + shift}))
	rating := take(ratingField, shift, "rating")
	if r.points = take(pointsField, shift, "points"); err != nil {
		return r, err
	}
	if r.number, err = count(number, "the player's number (columns 5 to 8)", 1, maxPlayers); err != nil {
		return r, err
	}
	if r.Rating, err = count(cmp.Or(rating, "0"), "the rating (columns 49 to 52)", 0, 9999); err != nil {
		return r, err
	}
	for from := roundsFrom + shift; from < len(c); from += roundWidth {
		round := len(r.Entries)
		if round == maxRounds {
			return r, fmt.Errorf("it has more than %d rounds", maxRounds)
		}
		if err := r.takeRound(c[max(from, 0):min(from+roundWidth, len(c))]); err != nil {
			return r, fmt.Errorf("round %d is %q: %w", round+1, c.cut(field{from, from + roundWidth}), err)
		}
	}
	return r, nil
}

var roundShape = regexp.MustCompile(`^  ( *\d* *) ([WB -]) (.)$`)

// takeRound reads ten columns such as "    12 w 1".
func (r *row) takeRound(c columns) error {
	parts := roundShape.FindStringSubmatch(strings.Map(unicode.ToUpper, fmt.Sprintf("%-*s", roundWidth, string(c))))
	if parts == nil {
		last := roundsFrom + roundWidth*(len(r.Entries)+1)
		return fmt.Errorf("the opponent's number must end in column %d, w or b be in %d, and the result in %d", last-4, last-2, last)
	}
	opponent, err := count(cmp.Or(strings.TrimSpace(parts[1]), "0"), "the opponent", 0, maxPlayers)
	if err != nil {
		return err
	}
	side, result := parts[2], sameResults.Replace(parts[3])
	e := crosstable.Entry{Opponent: opponent}
	switch halves := strings.Index(resultLetters, result); {
	case opponent == 0 && strings.ContainsAny(result, "U+1"):
		e.Kind, e.Halves = crosstable.Bye, 2
	case opponent == 0 && strings.ContainsAny(result, absenceLetters+"0=- "):
		e.Halves = max(0, halves, strings.Index(absenceLetters, result))
	case opponent == 0:
		return errors.New("with no opponent the result is U, Z, H or F")
	case result == " ":
		e.Kind = crosstable.Pending
	case result == "+":
		e.Kind, e.Halves = crosstable.Forfeit, 2
	case result == "-":
		e.Kind = crosstable.Forfeit
	case halves >= 0:
		e.Kind, e.Halves, e.Wins = crosstable.Played, halves, halves/2
	default:
		return errors.New("against an opponent the result is 1, =, 0, + or -")
	}
	switch {
	case opponent == 0, side == "W":
	case side == "B":
		e.Side = oware.North
	case e.Kind == crosstable.Played:
		return errors.New("a game that was played needs a side, w or b")
	case r.sideless == nil:
		r.sideless = map[int]bool{len(r.Entries): true}
	default:
		r.sideless[len(r.Entries)] = true
	}
	r.Entries = append(r.Entries, e)
	return nil
}

// sameResults turns the letters of an unrated game, and a typed half or dash, into the usual ones.
var sameResults = strings.NewReplacer("W", "1", "D", "=", "L", "0", "½", "=", "–", "-")
