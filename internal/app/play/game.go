// Package play is the flow of a game: seats, clocks, offers, undo and limits.
// A state, an action and the time that has passed go in, and a state comes out,
// so the terminal, a game at one device and a room all behave alike.
package play

import (
	"errors"
	"fmt"
	"time"

	"example.com/oware"
)

// MaxMoves is the length at which a game stops, as by agreement. Real games have reached 600.
const MaxMoves = 5000

// The rules of a new game whose players choose none. With clocks, the faster
// hand would decide a vicious circle that only agreement can end.
const (
	UsualRules   = oware.Traditional
	ClockedRules = oware.Abapa
)

// RulesFor returns the rules chosen, if any, or else those that suit a clock.
func RulesFor(chosen *oware.Rules, clock Clock) oware.Rules {
	switch {
	case chosen != nil:
		return *chosen
	case clock.Initial > 0:
		return ClockedRules
	}
	return UsualRules
}

// The reasons for which an action is refused, beside those of the rules.
var (
	ErrBadSetup = errors.New("no such clock, level or name")
	ErrDeclined = errors.New("the computer plays on")
	ErrNotNow   = errors.New("that cannot be done now")

	ErrNotYourTurn   = fmt.Errorf("%w: it is the other side's turn", ErrNotNow)
	ErrNothingToUndo = fmt.Errorf("%w: there is nothing to take back", ErrNotNow)
	ErrNoOffer       = fmt.Errorf("%w: nothing has been offered", ErrNotNow)
	ErrNotOver       = fmt.Errorf("%w: the game is not over", ErrNotNow)
)

// Game is a game with its players. Only Apply changes one, and that in a copy.
type Game struct {
	*oware.Game
	State
	// Seed is the computer's luck.
	Seed uint64
	// RematchAgreed asks whoever keeps the game to begin Next, and to name it in Rematch.
	RematchAgreed bool
}

// State is what a game has beyond its moves. It is stored as this JSON.
type State struct {
	Seats [2]Seat `json:"seats"`
	Clock Clock   `json:"clock"`
	// Left is each side's time at the last change.
	Left [2]time.Duration `json:"left"`
	// Step counts moves and take-backs, and so names the position that a move is for.
	Step    int    `json:"step"`
	Offer   *Offer `json:"offer,omitempty"`
	Rematch string `json:"rematch,omitempty"` // the game that followed this one
	// Rung, if there is one, is the computer's strength. Its seat has the level at or below it.
	Rung Rung `json:"rung,omitempty"`
	// Fixture is nil unless a tournament made the game.
	Fixture *Fixture `json:"fixture,omitempty"`
}

// New seats the players at a game, new or begun, if the setup is within the limits.
func New(game *oware.Game, seats [2]Seat, clock Clock, seed uint64) (Game, error) {
	for side := range seats {
		if !seats[side].tidy() {
			return Game{}, ErrBadSetup
		}
	}
	if !clock.Valid() {
		return Game{}, ErrBadSetup
	}
	return seat(game, seats, clock, seed), nil
}

// AtOneDevice seats nameless people and the computer at a game with no clock.
func AtOneDevice(game *oware.Game, levels Levels, seed uint64) Game {
	return seat(game, levels.Seats(), Clock{}, seed)
}

func seat(game *oware.Game, seats [2]Seat, clock Clock, seed uint64) Game {
	g := Game{Game: game, Seed: seed, State: State{Seats: seats, Clock: clock, Left: [2]time.Duration{clock.Initial, clock.Initial}}}
	g.Offer = g.computersOffer()
	return g
}

// Next is the rematch: the same rules and clock, with the sides swapped.
func (g Game) Next(seed uint64) Game {
	return seat(oware.NewGame(g.Rules()), [2]Seat{g.Seats[oware.North], g.Seats[oware.South]}, g.Clock, seed)
}

// Over reports that the game has ended.
func (g Game) Over() bool { return g.Outcome().Over() }

// Turn is the side to move.
func (g Game) Turn() oware.Side { return g.Position().Turn() }

// Settled reports that the winner is known although play goes on, so that Finish is allowed.
func (g Game) Settled() bool { return !g.Over() && g.Outcome().Winner != "" }

// Circling reports that the position has occurred before, and play goes on.
func (g Game) Circling() bool { return !g.Over() && g.Repeated() }

// An Action changes a game, or says why it cannot.
type Action func(*Game) error

// Apply charges the mover for the time since the last change, and returns the
// game after some actions. If that time has run the clock out, the flag falls instead.
func (g Game) Apply(elapsed time.Duration, actions ...Action) (Game, error) {
	next := g
	next.Game, next.Left, next.RematchAgreed = g.Clone(), g.LeftAfter(elapsed), false
	if g.OutOfTime(elapsed) {
		actions = []Action{func(g *Game) error { return g.LoseOnTime(g.Turn()) }}
	}
	for _, act := range actions {
		if err := act(&next); err != nil {
			return g, err
		}
	}
	if next.People() == 0 && next.Repeated() {
		_ = next.Agree() // fails only if the game is over already
	}
	if next.Over() && !g.Over() {
		next.Offer = nil
	}
	return next, nil
}
