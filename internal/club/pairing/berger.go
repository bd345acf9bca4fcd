package pairing

// Berger is a round, from 1, of a round robin by FIDE's Berger tables. Every other cycle has the sides swapped.
// A cycle that another follows plays its last two rounds in reverse order, or somebody would have one side
// three times running.
func Berger(players, cycles, round int) (r Round) {
	if players < 1 || round < 1 {
		return r
	}
	// All but the last seat turn in a circle. In an odd field the last is empty.
	last := players + players%2
	circle := last - 1
	cycle, turn := (round-1)/circle, (round-1)%circle
	if cycle < cycles-1 && players == last && circle > 1 && turn >= circle-2 {
		turn = 2*circle - 3 - turn
	}
	seat := func(offset int) int { return (turn*last/2+offset+circle)%circle + 1 }
	add := func(south, north int) {
		if cycle%2 == 1 {
			south, north = north, south
		}
		r.Pairs = append(r.Pairs, [2]int{south, north})
	}
	switch {
	case players < last:
		r.Bye = seat(0)
	case turn%2 == 0:
		add(seat(0), last)
	default:
		add(last, seat(0))
	}
	for board := 1; board < last/2; board++ {
		add(seat(board), seat(-board))
	}
	return r
}
