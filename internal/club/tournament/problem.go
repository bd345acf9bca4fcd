package tournament

import "example.com/oware/internal/app/wire"

// A Problem is why an order is refused, as facts to be put into words.
type Problem struct {
	// Kind is wire.ErrBadSetup, ErrNotNow, or ErrDoubtful for an order that a host may insist on.
	Kind    wire.Refusal
	Cause   string
	Members []string // whom it is about
	Count   int
}

func (p *Problem) Error() string { return p.Cause }

func invalid(cause string, count int, members ...string) error {
	return &Problem{wire.ErrBadSetup, cause, members, count}
}

func untimely(cause string, members ...string) error {
	return &Problem{wire.ErrNotNow, cause, members, 0}
}

// doubtful is no error if the host insists.
func (o Order) doubtful(cause string, count int, members ...string) error {
	if o.Insist {
		return nil
	}
	return &Problem{wire.ErrDoubtful, cause, members, count}
}
