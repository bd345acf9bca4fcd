package play

import (
	"context"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
)

// ClaimAfter is how long a player must be away before the other may claim the game.
const ClaimAfter = 5 * time.Minute

// Computer plays the seats that have a level.
type Computer interface {
	// Move also says how long it searched, apart from any wait for an engine.
	Move(ctx context.Context, game *oware.Game, level engine.Level, seed uint64, clock *engine.Clock) (move oware.Move, thought time.Duration, err error)
	AcceptsStop(ctx context.Context, game *oware.Game, side oware.Side) (bool, error)
}

// Move sows a pit for a side.
func Move(by oware.Side, move oware.Move) Action {
	return func(g *Game) error {
		if !g.Over() && by != g.Turn() {
			return ErrNotYourTurn
		}
		timed := g.Running()
		if err := g.Play(move); err != nil {
			return err
		}
		if timed {
			g.Left[by] += g.Clock.Increment
		}
		if g.Len() >= MaxMoves {
			_ = g.Agree() // fails only if the game is over already
		}
		g.reachPosition()
		return nil
	}
}

// Reply asks for the computer's move. It is to be charged for its thought alone.
func (g Game) Reply(ctx context.Context, computer Computer) (move Action, thought time.Duration, err error) {
	if !g.ComputerToMove() {
		return nil, 0, ErrNotYourTurn
	}
	var clock *engine.Clock
	if g.Clock.Initial > 0 {
		clock = &engine.Clock{Remaining: g.Left[g.Turn()], Increment: g.Clock.Increment}
	}
	pit, thought, err := computer.Move(ctx, g.Game, g.moversLevel(), g.Seed, clock)
	return Move(g.Turn(), pit), thought, err
}

// reachPosition follows a move or a take-back, either of which withdraws an offer.
func (g *Game) reachPosition() { g.Step, g.Offer = g.Step+1, g.computersOffer() }

// Undo goes back to a person's last turn without asking anybody, as at one
// device. It also reopens a finished game, unless a flag has fallen.
func Undo(g *Game) error {
	wasOver := g.Over()
	if g.People() == 0 || g.Clock.Initial > 0 && g.Left[g.Turn()] == 0 {
		return ErrNothingToUndo
	}
	// The game may have ended before the person's first turn.
	if !g.rewind(func(mover oware.Side) bool { return !g.IsComputer(mover) }) && (!wasOver || g.Over()) {
		return ErrNothingToUndo
	}
	return nil
}

// CanUndo reports that Undo would be allowed.
func (g Game) CanUndo() bool {
	_, err := g.Apply(0, Undo)
	return err == nil
}

// rewind takes acts back until it is a wanted side's turn, and reports whether it came to one.
func (g *Game) rewind(wanted func(oware.Side) bool) (found bool) {
	defer g.reachPosition()
	for moves := g.Len(); !found && g.Undo(); moves = g.Len() {
		if mover := g.Turn(); g.Len() < moves && g.Running() { // the move's increment goes back too, but never to a fallen flag
			g.Left[mover] = max(min(g.Left[mover], time.Second), g.Left[mover]-g.Clock.Increment)
		}
		found = wanted(g.Turn()) && g.Len() < MaxMoves
	}
	return found
}

// Resign gives the game up for a side.
func Resign(by oware.Side) Action { return func(g *Game) error { return g.Resign(by) } }

// CanCallOff reports that either player may still drop the game, so that it counts for nothing: they have not both moved.
func (g Game) CanCallOff() bool { return g.Fixture == nil && g.Unbegun() }

// Unbegun reports that two players have the game, and have not both moved.
func (g Game) Unbegun() bool { return !g.Waiting() && !g.Over() && !g.bothHaveMoved() }

// Finish ends a game that 25 seeds have settled.
func Finish(g *Game) error { return g.Finish() }

// Claim ends the game against an opponent who has been away so long. A fixture's no-show has their grace instead.
func Claim(by oware.Side, away time.Duration) Action {
	return func(g *Game) error {
		if away < ClaimAfter || g.AwaitsFirstMove() {
			return ErrNotNow
		}
		return g.Abandon(by.Other())
	}
}
