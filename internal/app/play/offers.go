package play

import (
	"context"
	"slices"

	"example.com/oware"
)

// Offer is something that one side has proposed.
type Offer struct {
	Kind OfferKind  `json:"kind"`
	By   oware.Side `json:"by"`
}

// OfferKind is what can be proposed.
type OfferKind string

// The offers.
const (
	TakeBack OfferKind = "takeback"
	Stop     OfferKind = "stop"
	Rematch  OfferKind = "rematch"
)

// circleGap is the number of moves without a repetition after which the next
// one counts as a new circle, and is worth a new offer.
const circleGap = 24

// Propose returns the action that makes an offer. That is granted at once if the
// opponent has proposed the same, or is the computer. The computer is asked about
// a stop first, which may take a moment: its no is ErrDeclined.
func (g Game) Propose(ctx context.Context, computer Computer, by oware.Side, kind OfferKind) (Action, error) {
	offer := Offer{kind, by}
	if err := g.allows(offer); err != nil {
		return nil, err
	}
	weighed := kind == Stop && g.IsComputer(by.Other())
	if weighed && !g.Offers(by.Other(), Stop) {
		if agrees, err := computer.AcceptsStop(ctx, g.Game, by.Other()); err != nil {
			return nil, err
		} else if !agrees {
			return nil, ErrDeclined
		}
	}
	return func(next *Game) error {
		switch err := next.allows(offer); {
		case err != nil:
			return err
		case weighed && next.Step != g.Step: // the computer agreed to another position
			return ErrNotNow
		case next.Offers(by.Other(), kind):
			return next.grant(*next.Offer)
		case next.IsComputer(by.Other()):
			return next.grant(offer)
		}
		next.Offer = &offer
		return nil
	}, nil
}

// StopScore is the final score if the players stopped now.
func (g Game) StopScore() [2]int {
	stopped := g.Clone()
	_ = stopped.Agree() // fails only if the game is over already
	return stopped.Outcome().Score
}

// Offers reports that a side's offer of a kind awaits an answer.
func (s State) Offers(by oware.Side, kind OfferKind) bool {
	return s.Offer != nil && *s.Offer == Offer{kind, by}
}

// Accept grants the opponent's offer of a kind.
func Accept(by oware.Side, kind OfferKind) Action {
	return func(g *Game) error {
		if !g.Offers(by.Other(), kind) {
			return ErrNoOffer
		}
		return g.grant(*g.Offer)
	}
}

// Decline turns down the opponent's offer of a kind, or withdraws one's own.
func Decline(kind OfferKind) Action {
	return func(g *Game) error {
		if g.Offer == nil || g.Offer.Kind != kind {
			return ErrNoOffer
		}
		g.Offer = nil
		return nil
	}
}

func (g Game) allows(offer Offer) error {
	switch {
	case g.Fixture != nil && (offer.Kind == Rematch || offer.Kind == TakeBack && g.Fixture.Rated):
		return ErrNotNow
	case offer.Kind == Rematch && !g.Over():
		return ErrNotOver
	case offer.Kind == Rematch && g.Rematch == "":
		return nil
	case g.Over():
		return oware.ErrGameOver
	case offer.Kind == Stop:
		return nil
	case offer.Kind != TakeBack:
		return ErrNotNow
	case !slices.ContainsFunc(g.Moves(), func(m oware.Move) bool { return m.Side() == offer.By }):
		return ErrNothingToUndo
	}
	return nil
}

func (g *Game) grant(offer Offer) error {
	g.Offer = nil
	switch offer.Kind {
	case TakeBack:
		g.rewind(func(mover oware.Side) bool { return mover == offer.By })
	case Stop:
		return g.Agree()
	case Rematch:
		g.RematchAgreed = true
	}
	return nil
}

// computersOffer is the stop that the computer offers on its opponent's turn
// when the position repeats, once in each circle.
func (g Game) computersOffer() *Offer {
	if g.People() != 1 || !g.PersonToMove() || !g.Repeated() {
		return nil
	}
	for n := g.Len() - 1; n > max(0, g.Len()-circleGap); n-- {
		if g.PositionAt(n).Turn() == g.Turn() && g.Account(n-1).Repeats {
			return nil
		}
	}
	return &Offer{Stop, g.Turn().Other()}
}
