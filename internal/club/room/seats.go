// Package room holds what a game in progress has beyond its rules: who sits
// where and what that lets them do, and the live rooms in which a server runs
// games with their clocks.
package room

import "example.com/oware"

// Seats says who plays each side: Person, or the computer at that level.
type Seats [2]int

// Person is a seat that the computer does not play.
const Person = 0

// circleGap is the number of moves without a repetition after which the next
// one counts as a new circle, and is worth a new offer.
const circleGap = 24

// People returns how many seats are a person's.
func (s Seats) People() (n int) {
	for _, seat := range s {
		if seat == Person {
			n++
		}
	}
	return n
}

// PersonToMove reports that the game waits for a person.
func (s Seats) PersonToMove(g *oware.Game) bool {
	return !g.Outcome().Over() && s[g.Position().Turn()] == Person
}

// ComputerToMove reports that the game waits for the computer.
func (s Seats) ComputerToMove(g *oware.Game) bool { return !g.Outcome().Over() && !s.PersonToMove(g) }

// Actor is the side for which a shared device speaks: a lone person's, or else the mover's.
func (s Seats) Actor(g *oware.Game) oware.Side {
	turn := g.Position().Turn()
	if s.People() == 1 && s[turn] != Person {
		return turn.Other()
	}
	return turn
}

// Undo takes a game back to a person's last turn, and reports whether there was
// one. If not, the game is left in some earlier state, so give it a copy.
func (s Seats) Undo(g *oware.Game) bool {
	wasOver := g.Outcome().Over()
	for g.Undo() {
		if s[g.Position().Turn()] == Person {
			return true
		}
	}
	return wasOver && !g.Outcome().Over() // it ended before the person's first turn
}

// ComputerOffersToStop reports the computer's offer, which it makes on its
// opponent's turn when the position repeats, once in each circle.
func (s Seats) ComputerOffersToStop(g *oware.Game) bool {
	if s.People() != 1 || !s.PersonToMove(g) || !g.Repeated() {
		return false
	}
	for n := g.Len() - 2; n > max(0, g.Len()-circleGap); n -= 2 {
		if g.Account(n - 1).Repeats {
			return false
		}
	}
	return true
}
