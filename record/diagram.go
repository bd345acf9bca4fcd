package record

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// A diagram is a position drawn as two rows of six numbers, with what the text
// around it says of the stores and the side to move.
type diagram struct {
	line       int
	rows       [][]int
	stores     [2]int
	hasStores  bool
	turn       oware.Side
	upsideDown bool // its labels say that it is drawn some other way
}

const sideNames = `\b(south|sud|sur|sul|north|nord|norte)\b`

var (
	// A side's store: "South 20", "North's store: 17".
	storePhrase = pattern(`(?i)` + sideNames + `(?:['’]s)?(?: (?:store|score|has))?[ \t:=]*(\d+)\b`)
	// Both, South's first: "Stores 20 17", "score: 20-17".
	storesPhrase = pattern(`(?i)\b(?:stores?|scores?|captures)[ \t:=]*(\d+)[ \t,/–-]+(\d+)`)
	turnPhrase   = pattern(`(?i)` + sideNames + `(?:['’]s)? (?:to move|to play|turn|next|moves|plays|juga|joue|juega|joga|mou|mueve)\b|` +
		`\b(?:turn|to move|juga|joue|juega|joga|mou|mueve|torn|turno|trait|vez)[ :=]+(?:(?:de|du|do|del|au|à|el|o) )?(` + sideNames + `|[sn]\b)|\b([sn]) to (?:move|play)\b`)
	sideLabel = pattern(`(?i)` + sideNames + `:?`)
	// The letters printed above and below the rows.
	pitLabels = pattern(`(?i)^\W*(f\W+e\W+d\W+c\W+b\W+a|a\W+b\W+c\W+d\W+e\W+f)\W*$`)
)

func sideNamed(name string) oware.Side {
	if strings.HasPrefix(strings.ToLower(name), "n") {
		return oware.North
	}
	return oware.South
}

// take adds a line to the diagram, and reports whether it belongs to one.
func (d *diagram) take(line string, number int) bool {
	next, rest := *d, line
	// A name before a row labels it, and does not make its first pit a store.
	if label := sideLabel().FindStringIndex(rest); label != nil && strings.TrimSpace(rest[:label[0]]) == "" && len(rowsIn(rest[label[1]:])) > 0 {
		next.upsideDown = next.upsideDown || len(d.rows) == 0 && sideNamed(rest[label[0]:]) == oware.South
		rest = rest[label[1]:]
	}
	rest = turnPhrase().ReplaceAllStringFunc(rest, func(phrase string) string {
		fields := turnPhrase().FindStringSubmatch(phrase)
		next.turn = sideNamed(fields[1] + fields[2] + fields[4])
		return " "
	})
	rest = storesPhrase().ReplaceAllStringFunc(rest, func(phrase string) string {
		for side, field := range storesPhrase().FindStringSubmatch(phrase)[1:] {
			next.stores[side], _ = leadingNumber(field)
		}
		next.hasStores = true
		return " "
	})
	rest = storePhrase().ReplaceAllStringFunc(rest, func(phrase string) string {
		fields := storePhrase().FindStringSubmatch(phrase)
		next.stores[sideNamed(fields[1])], _ = leadingNumber(fields[2])
		next.hasStores = true
		return " "
	})
	rows := rowsIn(sideLabel().ReplaceAllString(rest, " "))
	if len(rows) == 0 && rest == line {
		return len(d.rows) > 0 && pitLabels().MatchString(line)
	}
	if next.rows = append(next.rows, rows...); len(d.rows) == 0 {
		next.line = number
	}
	*d = next
	return true
}

// rowsIn returns the rows of a text that holds six numbers, or two such parted
// by a slash, and no word.
func rowsIn(text string) (rows [][]int) {
	if strings.ContainsFunc(text, unicode.IsLetter) {
		return nil
	}
	for part := range strings.SplitSeq(text, "/") {
		var row []int
		for field := range strings.FieldsFuncSeq(part, func(r rune) bool { return !unicode.IsDigit(r) }) {
			n, _ := leadingNumber(field)
			row = append(row, n)
		}
		if rows = append(rows, row); len(row) != rowPits || len(rows) > 2 {
			return nil
		}
	}
	return rows
}

// position returns what a diagram of two rows shows.
func (d *diagram) position(shareMissing bool) (oware.Position, *Problem) {
	pits := pitsOf(d.rows[0], d.rows[1])
	if seeds := sum(pits[:]); seeds < board.Seeds && !d.hasStores {
		if !shareMissing {
			return oware.Position{}, newProblem(d.line, storesMissing, strconv.Itoa(seeds))
		}
		missing := board.Seeds - seeds
		d.stores = [2]int{missing / 2, missing - missing/2}
	}
	p, err := oware.NewPosition(pits, d.stores, d.turn)
	if d.upsideDown {
		err = errors.New("a diagram has North's row on top, from f to a, and South's below, from A to F")
	}
	if err != nil {
		return p, &Problem{Line: d.line, Kind: string(badPosition), Err: err}
	}
	return p, nil
}
