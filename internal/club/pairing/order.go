package pairing

// takeFirstInOrder chooses, of the equally good pairings of a bracket, the one that the Dutch system's
// transpositions and exchanges would reach first.
func (k bracket) takeFirstInOrder() {
	for _, a := range k.floaters {
		k.Minimize(a, a+1, func(_, b int) int { return count(b >= k.end) })
	}
	k.transpose(k.floaters)
	var remainder []int
	for a := k.residents; a < k.end; a++ {
		if k.Mate(a) >= k.residents {
			remainder = append(remainder, a)
		}
	}
	k.exchange(remainder)
	// No candidate now pairs two leaders. Saying so spares a search for each of them.
	k.Minimize(k.residents, k.end, func(a, b int) int { return count(b < k.end && k.leads(a) && k.leads(b)) })
	k.transpose(remainder)
}

// leads is whether a is the higher of a pair within the bracket.
func (k bracket) leads(a int) bool { return a < k.Mate(a) && k.Mate(a) < k.end }

// transpose gives each leader in turn the highest opponent that is left.
func (k bracket) transpose(players []int) {
	for _, a := range players {
		if k.leads(a) {
			k.Settle(a)
		}
	}
}

// exchange settles who leads the remainder's pairs. The upper half should, and changes as little as it can:
// by the fewest players, then by the least sum of places, giving up its lowest and taking the lower half's highest.
func (k bracket) exchange(remainder []int) {
	pairs, place := 0, make([]int, k.end)
	for i, a := range remainder {
		pairs, place[a] = pairs+count(k.leads(a)), i
	}
	upper, lower := remainder[:pairs], remainder[pairs:]
	exchanges := k.avoid(func(a, b int) bool { return pairs > 0 && place[a] >= pairs && b < k.end })
	if exchanges == 0 {
		return
	}
	k.Minimize(k.residents, k.end, func(a, b int) int { return place[a] * count(b < k.end) })
	for i, left := pairs-1, exchanges; left > 0; i-- {
		k.Minimize(upper[i], upper[i]+1, func(_, b int) int { return count(b < k.end) })
		left -= count(!k.leads(upper[i]))
	}
	for i, left := 0, exchanges; left > 0; i++ {
		k.avoid(func(a, b int) bool { return b == lower[i] || a == lower[i] && b >= k.end })
		left -= count(k.leads(lower[i]))
	}
}
