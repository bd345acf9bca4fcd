package lesson

import (
	"slices"

	"example.com/oware"
	"example.com/oware/internal/coach/motif"
)

// RuleExamples returns, by the rule that it shows, a game whose last move is an
// example of that rule.
func RuleExamples() map[string]*oware.Game {
	example := func(position, move string) *oware.Game { return played(oware.Traditional, position, move) }
	examples := map[string]*oware.Game{
		"sowing":     example(oware.Start().String(), "D"),
		"lap":        example("6-0-4-14-2-4-4-0-2-4-5-0-3-0-S", "D"),
		"harvest":    example("5-0-3-4-1-6-4-1-4-5-3-4-4-4-S", "D"),
		"chains":     example("2-4-0-1-5-3-5-2-1-2-0-6-8-9-S", "E"),
		"grand-slam": example("1-0-5-2-0-3-2-1-1-0-0-0-17-16-S", "F"),
		"feeding":    example("3-1-2-0-3-0-0-0-0-0-0-0-20-19-S", "E"),
	}
	for _, rules := range oware.AllRules() {
		for _, d := range differences {
			if examples[d.name] == nil && slices.Contains(Differences(rules), d.name) {
				examples[d.name] = played(rules, d.position, d.moves)
			}
		}
	}
	return examples
}

func played(rules oware.Rules, position, moves string) *oware.Game {
	return motif.After(oware.NewGameFrom(motif.Must(oware.ParsePosition(position)), rules), pitsOf(moves)...)
}
