package tournament

import (
	"errors"
	"slices"

	"example.com/oware/internal/app/wire"
)

// A Problem is why an order is refused, as facts to be put into words.
type Problem struct {
	// Kind is wire.ErrBadSetup, ErrNotNow, or ErrDoubtful for an order that a host may insist on.
	Kind    wire.Refusal
	Cause   string
	Members []string // whom it is about
	Count   int
	// Also is the order's next doubt. Insisting overrules them all, so the host is told of all.
	Also *Problem
}

func (p *Problem) Error() string { return p.Cause }

func invalid(cause string, count int, members ...string) error {
	return &Problem{Kind: wire.ErrBadSetup, Cause: cause, Members: members, Count: count}
}

func untimely(cause string, members ...string) error {
	return &Problem{Kind: wire.ErrNotNow, Cause: cause, Members: members}
}

// doubtful is no error if the host insists.
func (o Order) doubtful(cause string, count int, members ...string) error {
	if o.Insist {
		return nil
	}
	return &Problem{Kind: wire.ErrDoubtful, Cause: cause, Members: members, Count: count}
}

// together makes one refusal of several doubts, unless one of the errors is worse than a doubt.
func together(doubts ...error) (all error) {
	var next *Problem
	for _, err := range slices.Backward(doubts) {
		if p, ok := errors.AsType[*Problem](err); ok {
			p.Also, next, all = next, p, p
		} else if err != nil {
			return err
		}
	}
	return all
}
