package lesson

import (
	"slices"

	"example.com/oware"
)

// All returns the course, in the order in which to take it.
func All() []Lesson {
	return slices.Concat(
		chapter("rules", ruleLessons()),
		chapter("tactics", tacticsLessons()),
		chapter("traps", trapsLessons()),
		chapter("kroo", krooLessons()),
		chapter("endgame", endgameLessons()),
		chapter("opening", openingLessons()),
		chapter("local", localLessons()),
	)
}

func chapter(name string, lessons []Lesson) []Lesson {
	for i := range lessons {
		lessons[i].Chapter = name
	}
	return lessons
}

func oneMove(name, position, accepted, marked string, mistake mistake) step {
	return step{name: name, position: position, turns: []turn{{accepted: accepted, marked: marked, mistake: mistake}}}
}

func ruleLessons() []Lesson {
	return []Lesson{
		{ID: "sowing", steps: []step{
			oneMove("first", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "ABCDEF", "ABCDEF", nil),
			oneMove("aim", "3-5-1-2-4-6-4-5-4-5-4-5-0-0-S", "E", "c", missedPit("c")),
			oneMove("corner", "2-4-3-5-9-1-4-3-5-4-3-5-0-0-S", "E", "B", missedPit("B")),
		}},
		{ID: "lap", steps: []step{
			oneMove("round", "6-0-4-14-2-4-4-0-2-4-5-0-3-0-S", "D", "", noLap),
			oneMove("aim", "1-2-15-0-12-3-3-4-3-0-1-2-0-2-S", "C", "a", missedPit("a")),
		}},
		{ID: "harvest", steps: []step{
			oneMove("two", "2-3-1-4-1-6-4-1-4-5-3-4-5-5-S", "D", "b", poorHarvest),
			oneMove("three", "1-6-3-5-5-1-3-0-2-4-0-5-6-7-S", "D", "", poorHarvest),
			oneMove("across", "1-1-2-0-1-5-4-3-0-5-1-3-11-11-S", "F", "", poorHarvest),
		}},
		{ID: "chains", steps: []step{
			oneMove("three", "3-2-5-1-5-1-4-1-2-1-5-3-7-8-S", "E", "bcd", poorHarvest),
			oneMove("broken", "2-1-3-4-1-5-2-2-4-1-1-6-8-8-S", "D", "", poorHarvest),
		}},
		{ID: "grand-slam", steps: []step{
			oneMove("all", "3-1-2-0-4-2-1-2-0-0-0-0-16-17-S", "F", "ab", poorHarvest),
			oneMove("spare", "2-0-1-4-1-3-1-1-2-0-0-0-16-17-S", "D", "", poorHarvest),
		}},
		{ID: "feeding", steps: []step{
			oneMove("reach", "2-3-1-4-1-0-0-0-0-0-0-0-18-19-S", "D", "", nil),
			oneMove("little", "4-5-2-1-4-3-0-0-0-0-0-0-14-15-S", "B", "", tooGenerous),
		}},
		{ID: "endings", steps: []step{
			oneMove("majority", "1-0-2-0-3-1-0-2-0-1-2-0-22-14-S", "E", "", poorHarvest),
			oneMove("famine", "0-0-0-0-0-1-0-1-0-0-0-0-24-22-S", "F", "", nil),
			{
				name: "circle", position: "0-0-0-0-0-1-0-0-0-0-1-0-24-22-N", prelude: "eFfAaBbCcDd",
				turns: []turn{{accepted: "E"}},
			},
		}},
	}
}

// localLessons each teach what sets one people's game apart.
func localLessons() []Lesson {
	return []Lesson{
		{ID: "ouri", Rules: oware.Ouri, steps: []step{
			oneMove("single", "1-0-3-1-0-1-4-4-4-4-4-4-9-9-S", "C", "ADF", nil),
			oneMove("singles", "0-1-0-0-0-1-1-0-3-2-0-0-20-20-S", "F", "", poorHarvest),
			{name: "slam", position: "2-0-4-0-0-2-1-2-0-0-0-0-17-20-S", turns: []turn{
				{accepted: "F", marked: "ab", mistake: poorHarvest},
				{accepted: "C"},
			}},
		}},
		{ID: "ayo", Rules: oware.Ayo, steps: []step{
			oneMove("spare", "1-0-4-0-0-2-1-2-0-0-0-0-18-20-S", "C", "", poorHarvest),
			oneMove("forced", "0-0-0-0-0-2-1-2-0-0-0-0-21-22-S", "F", "ab", nil),
		}},
	}
}

// Teaching returns the id of the lesson on what sets a rule set apart, or nothing if it has none.
func Teaching(rules oware.Rules) string {
	for _, l := range localLessons() {
		if l.Rules == rules {
			return l.ID
		}
	}
	return ""
}
