package search

import "time"

// Clock is the mover's clock.
type Clock struct {
	Remaining, Increment time.Duration
	MovesToGo            int // until more time is added; 0 if never
}

const (
	// ClockReserve is kept back for the way from the search to the referee.
	ClockReserve = 30 * time.Millisecond
	// Games can run to hundreds of moves, but are decided early: always planning
	// for this many more spends the clock where it counts and never empties it.
	plannedMoves = 28
	// A move in doubt may take this many times its share.
	mostShares = 4
)

// allot returns the time that a move should take, and the most that it may.
func (c Clock) allot() (share, most time.Duration) {
	moves := plannedMoves
	if c.MovesToGo > 0 {
		moves = min(moves, c.MovesToGo)
	}
	spare := max(0, c.Remaining-ClockReserve)
	ceiling := max(time.Microsecond, spare/4*3)
	share = min(ceiling, spare/time.Duration(moves)+max(0, min(c.Increment, ceiling))/4*3)
	if share > ceiling/mostShares {
		return share, ceiling
	}
	return share, max(time.Microsecond, share*mostShares)
}

// spent reports that another iteration is not worth starting. A best move that
// has stood for several iterations gets less time than one that has just changed.
func (c Clock) spent(elapsed time.Duration, steadyIterations int) bool {
	const freshTenths, steadyTenths = 12, 5
	share, _ := c.allot()
	return elapsed >= share/10*time.Duration(max(steadyTenths, freshTenths-steadyIterations))
}
