package crosstable

// parts divides a half point so finely that the mean of up to 16 meetings is a whole number.
const parts = 720720

// encounter orders tied players in place by their games with each other, and cuts them
// into the groups that are still tied (article 6).
func (s scores) encounter(tied []Standing) (groups [][]Standing) {
	if len(tied) == 1 {
		return [][]Standing{tied}
	}
	scored, possible, allMet := s.among(tied)
	groups = split(tied, func(p Standing) int64 { return scored[p.Number] })
	if !allMet {
		groups = beyondReach(tied, scored, possible)
	}
	if len(groups) == 1 {
		return groups
	}
	var finer [][]Standing
	for _, group := range groups {
		finer = append(finer, s.encounter(group)...)
	}
	return finer
}

// among gives, by number, what each player scored against the others, and what they would
// have by winning against all whom they have not met. Two who met twice count the mean.
func (s scores) among(tied []Standing) (scored, possible map[int]int64, allMet bool) {
	scored, possible, allMet = make(map[int]int64, len(tied)), make(map[int]int64, len(tied)), true
	for _, p := range tied {
		scored[p.Number] = 0
	}
	for _, p := range tied {
		halves, meetings := map[int]int64{}, map[int]int64{}
		for _, e := range s.entries[p.Number-1] {
			if _, within := scored[e.Opponent]; within && s.met(e) {
				halves[e.Opponent] += int64(e.Halves)
				meetings[e.Opponent]++
			}
		}
		for opponent, times := range meetings {
			scored[p.Number] += parts * halves[opponent] / times
		}
		unmet := len(tied) - 1 - len(meetings)
		possible[p.Number] = scored[p.Number] + parts*int64(2*s.draw*unmet)
		allMet = allMet && unmet == 0
	}
	return scored, possible, allMet
}

// beyondReach takes from the top of sorted players each whom nobody below could catch,
// however the missing games went, and leaves the rest as one group (6.3).
func beyondReach(sorted []Standing, scored, possible map[int]int64) (groups [][]Standing) {
	below := make([]int64, len(sorted))
	for i := len(sorted) - 1; i > 0; i-- {
		below[i-1] = max(below[i], possible[sorted[i].Number])
	}
	for len(sorted) > 1 && scored[sorted[0].Number] > below[len(groups)] {
		groups, sorted = append(groups, sorted[:1]), sorted[1:]
	}
	split(sorted, func(Standing) int { return 0 }) // back in the order of their numbers
	return append(groups, sorted)
}
