package crosstable

// scores is what the tie-breaks are worked out from. Articles are those of FIDE's C.07.
type scores struct {
	roundRobin bool
	// draw is the half points of a drawn pairing.
	draw int
	// entries has, for each player, exactly one for each paired round.
	entries [][]Entry
	halves  []int
	// adjusted is each player's half points as their opponents' tie-breaks count them.
	adjusted []int
}

func (t Table) score(roundRobin bool) scores {
	s, rounds := scores{roundRobin: roundRobin, draw: max(t.Games, 1)}, t.Paired()
	for _, p := range t.Players {
		entries, halves := make([]Entry, rounds), 0
		copy(entries, p.Entries)
		for i, e := range entries {
			if e.Kind == Pending {
				entries[i] = Entry{Kind: Pending}
			}
			halves += entries[i].Halves
		}
		s.entries, s.halves = append(s.entries, entries), append(s.halves, halves)
		s.adjusted = append(s.adjusted, halves+s.adjustment(entries))
	}
	return s
}

// adjustment makes draws of the absences from which a player never came back to play (16.3).
func (s scores) adjustment(entries []Entry) (halves int) {
	for i := len(entries) - 1; i >= 0 && !s.roundRobin; i-- {
		switch e := entries[i]; {
		case e.Kind == Absent && e.Halves <= s.draw:
			halves += s.draw - e.Halves
		case e.Kind != Forfeit || e.Halves > 0:
			return halves
		}
	}
	return halves
}

// met reports whether a round counts as played. In a round robin a forfeit does (15.2).
func (s scores) met(e Entry) bool { return e.Kind == Played || e.Kind == Forfeit && s.roundRobin }

// opposition is the half points of a round's opponent. For an unplayed round of a Swiss,
// that is a dummy with the player's own score, up to a limit (16.4).
func (s scores) opposition(number int, e Entry) int {
	switch own := s.halves[number-1]; {
	case s.met(e):
		return s.adjusted[e.Opponent-1]
	case s.roundRobin, e.Kind == Pending:
		return 0
	case e.Kind == Forfeit:
		return min(own, s.adjusted[e.Opponent-1])
	default:
		return min(own, s.draw*len(s.entries[number-1]))
	}
}

// value is that of a tie-break that adds something up over a player's rounds.
func (s scores) value(tieBreak TieBreak, number int) (sum float64) {
	for _, e := range s.entries[number-1] {
		switch {
		case tieBreak == Buchholz:
			sum += float64(s.opposition(number, e)) / 2
		case tieBreak == SonnebornBerger:
			sum += float64(s.opposition(number, e)*e.Halves) / 4
		case tieBreak == Wins && e.Kind == Forfeit && s.roundRobin:
			sum += float64(e.Halves / 2)
		case tieBreak == Wins:
			sum += float64(e.Wins)
		case tieBreak == Seeds:
			sum += float64(e.Seeds)
		}
	}
	return sum
}
