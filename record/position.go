package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

const rowPits = oware.Pits / 2

// A setUp is a position as it was read.
type setUp struct {
	position oware.Position
	gathered bool // the scores already counted the seeds on the board
}

var (
	// These take more than is right, so that a near miss gets a reason.
	dashedPosition       = pattern(`^(?:\w+ ?- ?){8,}\w+`)
	playStrategyPosition = pattern(`^([\dSs,]+)/([\dSs,]+)\s+(\d+)\s+(\d+)\s+([SNsn])\b(?:\s+\d+(?:\s|$))?`)
	// The words around a position in the engine protocol and in Aalina's suites.
	wordsBefore = pattern(`(?i)^"?(?:position:?\s+)?(?:fen:?\s+)?`)
	wordsAfter  = pattern(`(?i)^"?\s*(?:moves\b:?)?`)
)

// cutPosition takes a one-line position from the start of a line, and reports
// whether there is one, be it right or wrong.
func cutPosition(line string) (s setUp, rest string, found bool, err error) {
	if !strings.Contains(line, "startpos") && !strings.Contains(line, "/") && strings.Count(line, "-")+strings.Count(line, "–") < 8 {
		return s, line, false, nil
	}
	text := line[len(wordsBefore().FindString(line)):]
	if end := strings.IndexAny(text, "{;"); end >= 0 {
		text, rest = text[:end], text[end:]
	}
	text = straighten.Replace(text)
	var taken string
	if strings.HasPrefix(text, "startpos") {
		s.position, taken = oware.Start(), "startpos"
	} else if taken = dashedPosition().FindString(text); taken != "" && isDigit(taken[0]) && !strings.Contains(taken, " - ") {
		s.position, err = oware.ParsePosition(strings.ReplaceAll(taken, " ", ""))
	} else if fields := playStrategyPosition().FindStringSubmatch(text); fields != nil {
		taken = fields[0]
		s, err = parsePlayStrategyPosition(fields[1:])
	} else {
		return s, line, false, nil
	}
	text = text[len(taken):]
	return s, text[len(wordsAfter().FindString(text)):] + rest, true, err
}

func parsePlayStrategyPosition(fields []string) (s setUp, err error) {
	north, northErr := parsePlayStrategyRow(fields[0])
	south, southErr := parsePlayStrategyRow(fields[1])
	if northErr != nil || southErr != nil {
		return s, errors.New("each row of a PlayStrategy position has six pits, as in 3,2S,1S,2S: three empty ones, then 2, 1 and 2 seeds")
	}
	var stores [2]int
	stores[oware.South], _ = leadingNumber(fields[2])
	stores[oware.North], _ = leadingNumber(fields[3])
	if rows := [2]int{sum(south), sum(north)}; sum(stores[:]) == board.Seeds && rows != [2]int{} {
		stores, s.gathered = [2]int{stores[0] - rows[0], stores[1] - rows[1]}, true
	}
	turn := oware.South
	if strings.EqualFold(fields[4], "N") {
		turn = oware.North
	}
	s.position, err = oware.NewPosition(pitsOf(north, south), stores, turn)
	return s, err
}

func parsePlayStrategyRow(text string) (row []int, err error) {
	for item := range strings.SplitSeq(text, ",") {
		switch n, digits := leadingNumber(item); {
		case digits > 0 && strings.EqualFold(item[digits:], "S"):
			row = append(row, n)
		case digits > 0 && digits == len(item) && n <= rowPits:
			row = append(row, make([]int, n)...)
		default:
			return nil, errors.ErrUnsupported
		}
	}
	if len(row) != rowPits {
		return nil, errors.ErrUnsupported
	}
	return row, nil
}

func formatPlayStrategyPosition(p oware.Position) string {
	row := func(first, step int) string {
		var items []string
		empty := 0
		for i := range rowPits {
			if seeds := p.Seeds(oware.Pit(first + i*step)); seeds > 0 {
				items, empty = append(items, fmt.Sprint(seeds, "S")), 0
			} else {
				items = items[:len(items)-min(empty, 1)]
				empty++
				items = append(items, fmt.Sprint(empty))
			}
		}
		return strings.Join(items, ",")
	}
	return fmt.Sprintf("%s/%s %d %d %c 1", row(oware.Pits-1, -1), row(0, 1), p.Stores()[0], p.Stores()[1], "SN"[p.Turn()])
}

// pitsOf orders two rows, as seen from South's seat, from A to f.
func pitsOf(top, bottom []int) [oware.Pits]int {
	pits := slices.Concat(bottom, top)
	slices.Reverse(pits[rowPits:])
	return [oware.Pits]int(pits)
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}
