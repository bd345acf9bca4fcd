package lesson

import "strings"

// drill is a lesson whose steps share one task and one praise. Each step is a position and,
// after a space, the right move, or that move, North's reply and the harvest that follows.
func drill(id string, mistake mistake, steps ...string) Lesson {
	l := Lesson{ID: id, Strategy: true}
	for _, text := range steps {
		position, line, _ := strings.Cut(text, " ")
		turns := []turn{{id: id, accepted: line[:1], mistake: mistake}}
		if len(line) > 1 {
			turns[0].reply = line[1:2]
			turns = append(turns, turn{id: "collect", accepted: line[2:], mistake: poorHarvest})
		}
		l.steps = append(l.steps, step{position: position, turns: turns})
	}
	return l
}

func tacticsLessons() []Lesson {
	return []Lesson{
		drill("harvesting", poorHarvest,
			"8-0-7-0-7-2-0-2-8-8-2-2-0-2-S E",
			"4-7-6-3-1-2-2-2-7-2-1-0-11-0-S F",
			"1-6-8-8-8-1-6-5-0-2-1-2-0-0-S D",
		),
		{ID: "counting", Strategy: true, steps: []step{
			oneMove("far", "8-0-7-6-0-7-0-6-1-6-6-1-0-0-S", "A", "", poorHarvest),
			oneMove("trade", "6-6-1-0-0-1-2-1-0-8-8-8-0-7-S", "F", "", badTrade),
		}},
		{ID: "threats", Strategy: true, steps: []step{
			oneMove("defend", "2-1-1-1-5-1-0-4-1-0-1-1-15-15-S", "A", "f", punished),
			{name: "attack", position: "0-0-0-1-1-2-1-0-0-1-0-4-20-18-S", turns: []turn{
				{accepted: "D", reply: "a", marked: "a", mistake: noThreat},
				{accepted: "F", mistake: poorHarvest},
			}},
		}},
		drill("parrying", punished,
			"2-1-1-1-0-2-0-3-3-4-1-0-15-15-S B",
			"1-0-4-6-0-2-0-0-2-0-0-1-21-11-S A",
			"0-3-1-4-3-0-1-0-1-0-0-3-13-19-S C",
		),
		drill("overloading", punished,
			"1-2-0-0-3-2-1-0-0-0-5-2-19-13-S A",
			"5-1-2-1-0-0-0-4-0-5-6-0-16-8-S B",
			"2-4-2-4-0-4-5-0-3-7-4-0-6-7-S A",
		),
		drill("spoiling", punished,
			"0-0-1-0-4-7-0-1-0-0-4-4-12-15-S F",
			"2-0-5-0-5-0-0-0-4-5-3-0-17-7-S E",
			"2-0-3-5-0-1-0-2-4-4-3-0-17-7-S D",
		),
		drill("looking", punished,
			"8-0-7-0-6-0-0-8-0-7-6-0-2-4-S A",
			"0-7-2-7-0-7-6-0-3-7-0-7-2-0-S D",
			"7-1-0-4-8-0-6-0-4-0-5-1-6-6-S B",
		),
	}
}

func trapsLessons() []Lesson {
	return []Lesson{
		drill("double-threat", noThreat,
			"1-0-5-5-0-3-0-0-0-0-0-2-21-11-S FbD",
			"0-0-0-4-1-3-0-0-7-1-2-1-16-13-S DdE",
			"0-5-0-0-1-1-0-1-2-2-3-0-17-16-S BaF",
		),
		drill("small-loss", punished,
			"1-2-3-1-0-2-0-0-0-6-1-2-15-15-S A",
			"1-1-2-6-0-2-2-0-0-0-3-1-21-9-S B",
			"1-1-1-0-5-1-0-1-0-3-2-3-20-10-S C",
		),
		drill("bait", swallowed,
			"6-5-0-5-5-1-0-6-6-1-7-6-0-0-S F",
			"2-1-0-3-8-3-1-0-0-5-3-4-10-8-S E",
			"1-2-8-3-7-7-7-5-0-0-6-2-0-0-S A",
		),
		drill("sacrifice", noBait,
			"1-2-2-6-0-6-4-1-0-0-1-5-10-10-S FeD",
			"1-0-2-7-0-0-1-6-0-0-0-0-19-12-S AbD",
			"5-2-5-5-0-0-1-0-4-2-1-3-20-0-S DcC",
		),
	}
}

func krooLessons() []Lesson {
	return []Lesson{
		{ID: "big-pit", Strategy: true, steps: []step{
			oneMove("ripe", "1-4-0-18-0-3-0-1-0-0-0-1-5-15-S", "D", "", poorHarvest),
			{name: "grow", position: "0-2-17-0-1-0-0-0-2-0-0-0-8-18-S", turns: []turn{
				{accepted: "B", reply: "c", marked: "C", mistake: notGrown("C")},
				{accepted: "C", mistake: poorHarvest},
			}},
		}},
		drill("kroo-counting", miscounted,
			"0-0-1-1-15-2-1-0-1-1-3-6-9-8-S E",
			"8-1-1-0-0-14-1-0-2-0-2-6-13-0-S A",
			"0-2-8-16-1-2-6-1-0-2-0-2-5-3-S D",
		),
		drill("kroo-waiting", miscounted,
			"0-2-3-0-0-17-0-0-1-3-0-2-10-10-S B",
			"1-0-0-3-0-17-0-1-1-1-2-3-12-7-S A",
			"0-0-1-3-18-0-0-1-1-2-5-2-13-2-S C",
		),
		drill("kroo-stopping", punished,
			"0-10-0-1-1-1-0-2-0-1-10-15-5-2-S B",
			"0-1-5-0-8-0-8-3-7-0-0-13-0-3-S E",
			"11-0-1-1-0-0-1-2-0-1-10-14-3-4-S A",
		),
		drill("kroo-shelter", punished,
			"0-0-5-0-1-1-0-0-2-1-0-16-16-6-S C",
			"1-1-0-0-2-2-0-0-0-0-0-13-17-12-S A",
			"1-0-0-1-1-0-0-4-0-1-0-16-11-13-S D",
		),
	}
}

func endgameLessons() []Lesson {
	return []Lesson{
		{ID: "starving", Strategy: true, steps: []step{
			oneMove("keep", "0-6-0-1-2-0-0-0-0-0-1-0-19-19-S", "D", "", notStarved),
			{name: "famine", position: "2-0-0-2-1-0-0-0-0-0-1-0-19-23-S", turns: []turn{
				{accepted: "A", reply: "e", mistake: notStarved},
				{accepted: "B", reply: "f", mistake: notStarved},
			}},
		}},
		drill("tempo", hasty,
			"0-0-1-2-0-1-0-1-0-0-1-2-21-19-S D",
			"0-0-3-1-1-0-0-0-1-0-1-3-18-20-S E",
			"0-2-1-0-0-1-0-2-1-0-0-1-21-19-S C",
		),
		drill("waiting", noThreat,
			"1-0-0-4-4-5-0-5-0-0-0-0-21-8-S AbF",
			"0-2-0-1-5-0-0-2-1-0-0-0-21-16-S BcE",
			"7-0-0-0-1-4-0-0-0-5-0-0-17-14-S EdF",
		),
		drill("feed-trap", noThreat,
			"7-0-0-0-5-4-0-0-0-0-0-0-16-16-S FdA",
			"1-7-1-6-0-1-0-0-0-0-0-0-18-14-S DcF",
			"1-4-1-5-2-1-0-0-0-0-0-0-14-20-S EaF",
		),
	}
}

func openingLessons() []Lesson {
	return []Lesson{
		drill("opening", punished,
			"5-1-2-7-6-6-0-5-5-5-0-6-0-0-S B",
			"1-0-8-0-7-6-0-3-7-2-8-6-0-0-S A",
			"6-6-6-4-0-1-6-6-0-6-1-6-0-0-S F",
		),
		drill("opening-threat", aimless,
			"0-7-6-0-6-5-0-6-6-5-0-7-0-0-S F",
			"7-1-6-1-8-6-6-5-0-1-0-7-0-0-S B",
			"0-5-0-7-0-7-0-3-3-8-8-7-0-0-S D",
		),
	}
}
