package room

import (
	"context"
	"time"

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

// Offer proposes something. If the opponent has proposed the same, or is the
// computer and agrees, it is done.
func (v *Visit) Offer(ctx context.Context, kind OfferKind) error {
	before := v.Snapshot()
	computer := before.Seated && before.Seats[before.Side.Other()].Level != Person
	if computer && kind == Stop && before.Offer == nil && !before.Game.Outcome().Over() {
		if agrees, err := v.room.hall.computer.AcceptsStop(ctx, before.Game.Game, before.Side.Other()); err != nil {
			return err
		} else if !agrees {
			return ErrDeclined
		}
	}
	return v.act(func(d draft, side oware.Side) error {
		offer := Offer{kind, side}
		switch {
		case !d.allows(offer) || computer && kind == Stop && d.Step != before.Step:
			return ErrNotNow
		case computer:
			return v.room.grant(d, offer)
		case d.Offer != nil && *d.Offer == Offer{kind, side.Other()}:
			return v.room.grant(d, *d.Offer)
		}
		d.Offer = &offer
		return nil
	})
}

// Answer accepts or declines the opponent's offer of a kind. Declining one's own withdraws it.
func (v *Visit) Answer(kind OfferKind, accept bool) error {
	return v.act(func(d draft, side oware.Side) error {
		switch {
		case d.Offer == nil || d.Offer.Kind != kind || accept && d.Offer.By == side:
			return ErrNotNow
		case accept:
			return v.room.grant(d, *d.Offer)
		}
		d.Offer = nil
		return nil
	})
}

func (d draft) allows(offer Offer) bool {
	switch over := d.Outcome().Over(); offer.Kind {
	case TakeBack:
		return !over && d.Len() > int(offer.By) // South has moved after one move, and North after two
	case Stop:
		return !over
	case Rematch:
		return over && d.Rematch == ""
	}
	return false
}

func (r *room) grant(d draft, offer Offer) (err error) {
	d.Offer = nil
	switch offer.Kind {
	case TakeBack:
		for d.Undo() {
			mover := d.Position().Turn()
			if d.running(d.Game.Game) { // the move's increment goes back too, but never to a fallen flag
				d.Left[mover] = max(min(d.Left[mover], time.Second), d.Left[mover]-d.Clock.Increment)
			}
			if mover == offer.By {
				break
			}
		}
		d.Step++
	case Stop:
		err = d.Agree()
	case Rematch:
		d.Rematch, err = r.hall.create([2]Seat{d.Seats[1], d.Seats[0]}, d.Clock, d.Rules(), d.Listed)
	}
	return err
}
