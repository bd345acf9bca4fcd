package board

// shortestCircle is the fewest moves that can bring a position back: seeds
// must pass through all twelve pits, and each pit that gains must be emptied.
const shortestCircle = allPits

// Repeats reports whether b stands among the boards that led to it, oldest first.
func (b Board) Repeats(earlier []Board) bool {
	own, opp := b.Stores()
	for i := len(earlier) - shortestCircle; i >= 0; i -= 2 {
		if earlier[i] == b {
			return true
		}
		if o, p := earlier[i].Stores(); o != own || p != opp {
			break // nothing before a harvest can come back
		}
	}
	return false
}

// RepetitionCounts reports whether meeting b again is a vicious circle.
func (b Board) RepetitionCounts(circle Circle) bool {
	return circle != WithBothRows || b.own&pitBytes != 0 && b.opp&pitBytes != 0
}

// RepetitionShares returns what each player takes from the board when a
// repetition ends the game.
func (b Board) RepetitionShares(evenly bool) (own, opp int) {
	if evenly {
		half := b.InPlay() / 2
		return half, half
	}
	return b.Rows()
}
