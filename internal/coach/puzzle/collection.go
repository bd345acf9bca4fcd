package puzzle

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/oware/internal/coach/motif"
)

// dailyPool is how many puzzles, from the first, the daily one is chosen among, so that adding more changes no date's.
const dailyPool = 600

// An entry is what it takes to choose a built-in puzzle, without playing its moves. The tests do that.
type entry struct {
	line, id, position, themes string
	rating, steps              int
}

func (e entry) puzzle() Puzzle { return motif.Must(parsePuzzle(e.line)) }

func (e entry) has(theme string) bool {
	return theme == "" || slices.Contains(strings.Split(e.themes, ","), theme)
}

var entries = sync.OnceValue(func() (all []entry) {
	_, body, _ := strings.Cut(puzzleFile, "\n")
	for line := range strings.Lines(body) {
		fields := strings.SplitN(line, " ", lineFields)
		all = append(all, entry{
			line: line, id: fields[0], rating: motif.Must(strconv.Atoi(fields[1])),
			position: fields[2], steps: (len(fields[3]) + 1) / 2, themes: fields[4],
		})
	}
	return all
})

// All returns the built-in collection, which the caller must not change. It replays every line, so it is not for serving one.
var All = sync.OnceValue(func() []Puzzle { return motif.Must(Parse(puzzleFile)) })

// Find returns the puzzle with an id.
func Find(id string) (Puzzle, bool) {
	if e, ok := entriesByID()[id]; ok {
		return e.puzzle(), true
	}
	return Puzzle{}, false
}

var entriesByID = sync.OnceValue(func() map[string]entry {
	byID := map[string]entry{}
	for _, e := range entries() {
		byID[e.id] = e
	}
	return byID
})

// HasTheme reports that there is a puzzle with an id, and that it has a theme.
func HasTheme(id, theme string) bool {
	e, ok := entriesByID()[id]
	return ok && e.has(theme)
}

// Daily returns the puzzle of a calendar date: a combination of middling
// difficulty. None comes again until all such have had their day.
func Daily(date time.Time) Puzzle {
	const easiest, hardest = 900, 1500
	fit := slices.DeleteFunc(slices.Clone(entries()[:dailyPool]), func(e entry) bool {
		return e.steps < 2 || e.rating < easiest || e.rating >= hardest
	})
	year, month, day := date.Date()
	days := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	return fit[(days%len(fit)+len(fit))%len(fit)].puzzle()
}

// Next returns the unseen puzzle nearest to a rating, of a theme unless that is empty.
// Once all have been seen, it returns the one that comes first in seen.
func Next(rating int, theme string, seen []string) (Puzzle, bool) {
	fit := slices.DeleteFunc(slices.Clone(entries()), func(e entry) bool { return !e.has(theme) })
	if len(fit) == 0 {
		return Puzzle{}, false
	}
	place := map[string]int{}
	for i, id := range seen {
		place[id] = i + 1
	}
	distance := func(e entry) int { return max(e.rating-rating, rating-e.rating) }
	return slices.MinFunc(fit, func(a, b entry) int {
		if sooner := place[a.id] - place[b.id]; sooner != 0 {
			return sooner
		}
		return distance(a) - distance(b)
	}).puzzle(), true
}
