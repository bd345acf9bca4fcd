package play

import "time"

// The bounds on a time control.
const (
	MaxInitial   = 3 * time.Hour
	MaxIncrement = 3 * time.Minute
)

// Clock is a time control. The zero value is none.
type Clock struct {
	Initial   time.Duration `json:"initial"`
	Increment time.Duration `json:"increment"`
}

// Valid reports that the time control is within the bounds.
func (c Clock) Valid() bool {
	return c == Clock{} || c.Initial > 0 && c.Initial <= MaxInitial && c.Increment >= 0 && c.Increment <= MaxIncrement
}

// bothHaveMoved looks at the turns, since a side can move twice running.
func (g Game) bothHaveMoved() bool {
	for n := 1; n < g.Len(); n++ {
		if g.PositionAt(n).Turn() != g.PositionAt(0).Turn() {
			return true
		}
	}
	return false
}

// Running reports that the mover's clock runs. The clocks start once each side has moved.
func (g Game) Running() bool { return g.Clock.Initial > 0 && g.bothHaveMoved() && !g.Over() }

// LeftAfter returns each side's time, so long after the last change.
func (g Game) LeftAfter(elapsed time.Duration) [2]time.Duration {
	left := g.Left
	if g.Running() {
		left[g.Turn()] = max(0, left[g.Turn()]-elapsed)
	}
	return left
}

// OutOfTime reports that the mover's flag has fallen, so long after the last change.
func (g Game) OutOfTime(elapsed time.Duration) bool {
	return g.Running() && elapsed >= g.Left[g.Turn()]
}
