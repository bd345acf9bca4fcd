package record

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

const unknown = "?"

var (
	// roster is the tags that every written game has, between Variant and Result.
	roster = []string{"Event", "Site", "Date", "Round", "South", "North"}
	// derived is the tags that a Record holds in its other fields.
	derived = []string{"Variant", "FEN", "Result", "Termination", "Winner"}

	standardNames = func() map[string]string {
		names := map[string]string{"p1": "South", "p2": "North", "white": "South", "black": "North"}
		for _, name := range slices.Concat(roster, derived) {
			names[strings.ToLower(name)] = name
		}
		return names
	}()
)

// standardName returns the usual spelling of a tag's name, and whether it has one.
func standardName(name string) (string, bool) {
	if standard, ok := standardNames[strings.ToLower(name)]; ok {
		return standard, true
	}
	return name, false
}

func isNameChar(r rune) bool {
	return r == '_' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

const quotes = "\"'“”„«»‘’"

// cutTag takes a tag from the start of a line.
func cutTag(line string) (tag Tag, rest string, ok bool) {
	inside, ok := strings.CutPrefix(line, "[")
	if !ok {
		return Tag{}, line, false
	}
	inside = strings.TrimLeft(inside, " \t")
	value := strings.TrimLeftFunc(inside, isNameChar)
	name, standard := standardName(inside[:len(inside)-len(value)])
	value = strings.TrimLeft(value, " \t:=")
	if text, rest, ok := cutQuoted(value); ok && name != "" {
		return Tag{name, cleanValue(text)}, rest, true
	}

	// Typed by hand: other quotes or none, inner ones unescaped, or no closing bracket.
	opening, width := utf8.DecodeRuneInString(value)
	quoted := strings.ContainsRune(quotes, opening)
	if name == "" || !quoted && !standard {
		return Tag{}, line, false
	}
	if end := typedTagEnd().FindStringIndex(value); end != nil {
		value, rest = value[:end[0]], value[end[0]+1:]
	}
	if value = strings.TrimSpace(value); quoted {
		value = value[width:]
		if closing, width := utf8.DecodeLastRuneInString(value); strings.ContainsRune(quotes, closing) {
			value = value[:len(value)-width]
		}
	}
	return Tag{name, cleanValue(value)}, rest, true
}

// typedTagEnd finds the bracket before the next tag, or else the line's last.
var typedTagEnd = pattern(`\]\s*\[|\][^\]]*$`)

// cutQuoted takes a well-formed value and the bracket after it.
func cutQuoted(text string) (value, rest string, ok bool) {
	if !strings.HasPrefix(text, `"`) {
		return "", "", false
	}
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			rest, ok = strings.CutPrefix(strings.TrimLeft(text[i+1:], " \t"), "]")
			if value = text[1:i]; strings.Contains(value, `\`) {
				value = unescapes.Replace(value)
			}
			return value, rest, ok
		}
	}
	return "", "", false
}

var (
	escapes   = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	unescapes = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

// isUnknown reports a value that says nothing, such as ? or ????.??.??.
func isUnknown(value string) bool { return value == "" || value == unknown || value == "????.??.??" }

var (
	standardDate = pattern(`^[\d?]{4}\.[\d?]{2}\.[\d?]{2}$`)
	dateParts    = pattern(`\d+|\pL{3,}`)
	// How the months begin in the program's five languages.
	monthNames = []string{
		"jan gen ene", "feb fév fev", "mar", "apr abr avr", "may mai", "jun juin",
		"jul juil", "aug ago aoû aou", "sep set", "oct out", "nov", "dec déc des dic dez",
	}
)

// standardiseDate rewrites a date as 2026.03.14, if it can mean only one day.
func standardiseDate(value string) (string, bool) {
	if standardDate().MatchString(value) {
		return value, true
	}
	var numbers []int
	month := 0
	for _, part := range dateParts().FindAllString(strings.ToLower(value), 6) {
		if n, digits := leadingNumber(part); digits == 8 {
			numbers = append(numbers, n/1e4, n/100%100, n%100)
		} else if digits > 0 {
			numbers = append(numbers, n)
		} else if named := monthNamed(part); named > 0 {
			month = named // the last, as a weekday can look like a month
		}
	}
	isYear := func(i int) bool { return i < len(numbers) && 1000 <= numbers[i] && numbers[i] <= 9999 }
	var year, day int
	switch {
	case len(numbers) == 1 && isYear(0) && month == 0:
		return fmt.Sprintf("%d.??.??", numbers[0]), true
	case month > 0 && isYear(1):
		day, year = numbers[0], numbers[1]
	case month > 0 && isYear(0) && len(numbers) > 1:
		year, day = numbers[0], numbers[1]
	case isYear(0) && len(numbers) > 2:
		year, month, day = numbers[0], numbers[1], numbers[2]
	case isYear(2) && (max(numbers[0], numbers[1]) > 12 || numbers[0] == numbers[1]):
		year, month, day = numbers[2], min(numbers[0], numbers[1]), max(numbers[0], numbers[1])
	default:
		return value, false
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if date.Day() != day || int(date.Month()) != month {
		return value, false
	}
	return date.Format("2006.01.02"), true
}

func monthNamed(word string) int {
	return 1 + slices.IndexFunc(monthNames, func(starts string) bool {
		return slices.ContainsFunc(strings.Fields(starts), func(start string) bool { return strings.HasPrefix(word, start) })
	})
}
