package lesson

import (
	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// differences are the ways in which a people's game leaves the traditional one,
// each with moves whose last is an example.
var differences = []struct {
	name            string
	in              func(board.RuleSet) bool
	position, moves string
}{
	{"single-seed", singlesLast, "1-0-3-1-0-1-4-4-4-4-4-4-9-9-S", "C"},
	{"slam-harvests", slam(board.MovesAgain), "2-0-4-0-0-2-1-2-0-0-0-0-17-20-S", "F"},
	{"slam-again", slam(board.MovesAgain), "2-0-4-0-0-2-1-2-0-0-0-0-17-20-S", "FC"},
	{"slam-barred", slam(board.LastResort), "1-0-4-0-0-2-1-2-0-0-0-0-18-20-S", "C"},
	{"slam-forced", slam(board.LastResort), "0-0-0-0-0-2-1-2-0-0-0-0-21-22-S", "F"},
	{"stop", stopsAt25, "0-0-2-0-3-1-0-2-0-1-2-0-22-15-S", "E"},
	{"circle", circleWithBothRows, "0-0-0-0-0-1-0-0-0-0-1-0-23-23-N", "eFfAaBbCcDdE"},
}

func singlesLast(set board.RuleSet) bool        { return set.Moves.SinglesLast }
func stopsAt25(set board.RuleSet) bool          { return !set.PlayedOut }
func circleWithBothRows(set board.RuleSet) bool { return set.Circle == board.WithBothRows }

func slam(kind board.Slam) func(board.RuleSet) bool {
	return func(set board.RuleSet) bool { return set.Moves.Slam == kind }
}

// Differences names what the rules page shows of a people's own game. A specialist's
// set has none, nor has one with the usual moves: a line says enough of those.
func Differences(rules oware.Rules) []string {
	names, set := []string{}, board.Rules(rules).Set()
	if set.Specialist || set.Moves == (board.MoveRules{}) {
		return names
	}
	for _, d := range differences {
		if d.in(set) {
			names = append(names, d.name)
		}
	}
	return names
}
