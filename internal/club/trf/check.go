package trf

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
)

// table checks the lines against each other, and joins them.
func (f *report) table() (crosstable.Table, error) {
	if err := f.checkNumbers(); err != nil {
		return crosstable.Table{}, err
	}
	t := crosstable.Table{Games: 1, Rounds: f.rounds, Players: make([]crosstable.Player, len(f.rows))}
	for i, r := range f.rows {
		t.Players[i] = r.Player
	}
	paired := t.Paired()
	for i := range f.rows {
		f.rows[i].reach(paired)
	}
	for _, check := range []func(paired int) error{f.checkRounds, f.checkOpponents, f.enterAbsences, f.checkPoints} {
		if err := check(paired); err != nil {
			return crosstable.Table{}, err
		}
	}
	for i, r := range f.rows {
		t.Players[i] = r.Player
	}
	t.FirstSide = f.firstSide(paired)
	return t, nil
}

// reach adds absences until the player has so many rounds.
func (r *row) reach(rounds int) {
	r.Entries = append(r.Entries, make([]crosstable.Entry, max(0, rounds-len(r.Entries)))...)
}

func (f *report) checkNumbers() error {
	if len(f.rows) == 0 {
		return errors.New("it has no players: in a TRF file each has a line that begins with 001")
	}
	if gap := slices.IndexFunc(f.rows, func(r row) bool { return r.line == 0 }); gap >= 0 {
		next := f.rows[gap+slices.IndexFunc(f.rows[gap:], func(r row) bool { return r.line > 0 })]
		return at(next.line, "there is a player %d but no player %d: numbers must run from 1 with no gap", next.number, gap+1)
	}
	if f.rankLine > 0 && !slices.IsSortedFunc(f.rows, func(a, b row) int { return a.line - b.line }) {
		return at(f.rankLine, "rank asks to seed players in the file's order, but they are always seeded by their numbers")
	}
	return nil
}

func (f *report) checkRounds(paired int) error {
	if f.rounds > 0 && paired > f.rounds {
		return at(f.roundsLine, "the number of rounds is %d, but round %d has been paired", f.rounds, paired)
	}
	return nil
}

// checkOpponents lets a game's points add up to less than one, as an arbiter may rule.
func (f *report) checkOpponents(paired int) error {
	for _, r := range f.rows {
		for round, e := range r.Entries[:paired] {
			switch {
			case e.Opponent == 0:
				continue
			case e.Opponent == r.number:
				return at(r.line, "in round %d player %d is their own opponent", round+1, r.number)
			case e.Opponent > len(f.rows):
				return at(r.line, "in round %d player %d meets player %d, who is not in the file", round+1, r.number, e.Opponent)
			}
			other := f.rows[e.Opponent-1]
			theirs, fault := other.Entries[round], ""
			if r.sideless[round] {
				r.Entries[round].Side = theirs.Side.Other()
			}
			switch {
			case theirs.Opponent == 0:
				fault = "has no opponent"
			case theirs.Opponent != r.number:
				fault = fmt.Sprintf("meets player %d", theirs.Opponent)
			case theirs.Kind != e.Kind || theirs.Halves+e.Halves > 2:
				fault = fmt.Sprintf("has the result %q against their %q", resultLetter(theirs), resultLetter(e))
			case theirs.Side == r.Entries[round].Side && !other.sideless[round]:
				fault = "has the same side"
			default:
				continue
			}
			return at(r.line, "in round %d player %d meets player %d, who on line %d %s", round+1, r.number, other.number, other.line, fault)
		}
	}
	return nil
}

func (f *report) enterAbsences(paired int) error {
	for _, a := range f.absences {
		if a.round == 0 {
			a.round = paired + 1
		}
		switch {
		case a.number > len(f.rows):
			return at(a.line, "player %d is to be absent, but is not in the file", a.number)
		case a.round > paired+1:
			// An entry so far ahead would keep the player out of the rounds before it too.
		case a.round > len(f.rows[a.number-1].Entries):
			r := &f.rows[a.number-1]
			r.Entries = append(r.Entries, crosstable.Entry{Halves: a.halves})
		}
	}
	return nil
}

// checkPoints takes points with or without what is written ahead, since programs differ.
func (f *report) checkPoints(paired int) error {
	for _, r := range f.rows {
		points, err := strconv.ParseFloat(strings.Replace(r.points, ",", ".", 1), 64)
		is := func(rounds int) bool { return err == nil && 2*points == float64(r.Halves(rounds)) }
		if r.points == "" || is(paired) || is(paired+1) || is(maxRounds) {
			continue
		}
		advice := "correct whichever is wrong, or leave the points (columns 81 to 84) blank"
		if f.scoringLine > 0 {
			advice = fmt.Sprintf("line %d sets a scoring system, and only 1, ½ and 0 are offered", f.scoringLine)
		}
		return at(r.line, "player %d has %q points, but their results make %.1f: %s", r.number, r.points, float64(r.Halves(paired))/2, advice)
	}
	return nil
}

// firstSide is as the file says, or else as round 1 shows, where sides alternate down the list.
func (f *report) firstSide(paired int) oware.Side {
	if f.first != nil {
		return *f.first
	}
	swapped := false
	for _, r := range f.rows {
		switch {
		case paired == 0 || r.Entries[0].Kind == crosstable.Absent:
		case r.Entries[0].Kind == crosstable.Bye || r.sideless[0]:
			swapped = !swapped
		case swapped:
			return r.Entries[0].Side.Other()
		default:
			return r.Entries[0].Side
		}
	}
	return oware.South
}
