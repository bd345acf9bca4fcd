package tournament

import (
	"time"

	"example.com/oware/internal/app/wire"
)

// An Order is what a host asks for. If it is so already, nothing happens. If another has changed
// the same thing since the revision that the host saw, it is refused as a conflict.
type Order struct {
	Deed     Deed `json:"deed"`
	Revision int  `json:"revision"`
	// Insist does what would be refused as doubtful.
	Insist   bool      `json:"insist,omitempty"`
	Settings *Settings `json:"settings,omitempty"`
	// Members enter or withdraw, or one is excused from a Round for so many Halves a game: 0, 1 or 2, or none to play after all.
	Members []string `json:"members,omitempty"`
	Halves  *int     `json:"halves,omitempty"`
	// Round is also the one to pair, unpair or rearrange.
	Round int `json:"round,omitempty"`
	// Pairs, as South and North, and Bye are a whole round as rearranged. In an arena or a class they are games to add.
	Pairs [][2]string `json:"pairs,omitempty"`
	Bye   string      `json:"bye,omitempty"`
	// Game has a Result reported, or none to take it back. In an arena or a class it is also the one to unpair.
	Game   int    `json:"game,omitempty"`
	Result *Score `json:"result,omitempty"`
}

// World is what a decision needs to know beyond the tournament.
type World struct {
	Now time.Time
	// Rating is 0 for a member who has none.
	Rating func(member string) int
	// Present reports that a member has the app open.
	Present func(member string) bool
}

// Decide returns the changes that carry an order out. It changes nothing.
func (t *Tournament) Decide(o Order, w World) ([]Change, error) {
	if t.Closed && o.Deed != Reopen && o.Deed != Report && o.Deed != Settle && o.Deed != Close && o.Deed != Withdraw && o.Deed != Unpair {
		return nil, untimely("closed")
	}
	switch o.Deed {
	case Settle:
		return t.settle(o)
	case Enter:
		return t.enter(o, w)
	case Withdraw:
		return t.withdraw(o)
	case Excuse:
		return t.excuse(o)
	case Start:
		return t.start()
	case Pair:
		return t.pair(o, w)
	case Rearrange:
		return t.rearrange(o)
	case Unpair:
		return t.unpair(o)
	case Report:
		return t.report(o)
	case Close, Reopen:
		return t.close(o, w.Now)
	}
	return nil, wire.ErrBadRequest
}

func (t *Tournament) start() ([]Change, error) {
	if t.Format != Arena {
		return nil, wire.ErrBadRequest
	} else if !t.Began.IsZero() {
		return nil, nil
	}
	return []Change{{Deed: Start}}, nil
}

func (t *Tournament) close(o Order, now time.Time) ([]Change, error) {
	if t.Closed == (o.Deed == Close) {
		return nil, nil
	} else if o.Deed == Reopen && t.timeIsUp(now) {
		return nil, untimely("time-up")
	}
	return []Change{{Deed: o.Deed}}, nil
}

func (t *Tournament) timeIsUp(now time.Time) bool { return !t.Ends().IsZero() && !now.Before(t.Ends()) }
