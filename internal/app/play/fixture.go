package play

import "time"

// Fixture is what a tournament says of one of its games, which cannot be called off or followed by a rematch.
type Fixture struct {
	Club       string `json:"club"`
	Tournament string `json:"tournament"`
	Event      string `json:"event"` // the tournament's name
	Round      int    `json:"round"`
	Game       int    `json:"game"`
	Rated      bool   `json:"rated"` // nothing is taken back
	// Grace is each player's time for a first move, and Missed says who let it pass.
	Grace  time.Duration `json:"grace"`
	Missed [2]bool       `json:"missed"`
}

// AwaitsFirstMove reports that the mover forfeits unless they move within their grace.
func (g Game) AwaitsFirstMove() bool { return g.Fixture != nil && g.Unbegun() }

// NoShow ends a fixture against the mover. An opponent who has neither moved nor come gains nothing by it.
func NoShow(opponentCame bool) Action {
	return func(g *Game) error {
		if !g.AwaitsFirstMove() {
			return ErrNotNow
		}
		fixture := *g.Fixture
		fixture.Missed[g.Turn()], fixture.Missed[g.Turn().Other()] = true, !opponentCame && g.Len() == 0
		g.Fixture = &fixture
		return g.Abandon(g.Turn())
	}
}

// Halt stops a game whose result a host has given.
func Halt(g *Game) error { return g.Agree() }

// Reseat follows a change of the players' names, or of how they sign in.
func Reseat(seats [2]Seat) Action {
	return func(g *Game) error {
		g.Seats = seats
		return nil
	}
}
