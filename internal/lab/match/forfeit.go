package match

import (
	"errors"
	"fmt"

	"example.com/oware"
	"example.com/oware/internal/front/uci"
)

// fault is a kind of misconduct that loses a game.
type fault string

const (
	crash       fault = "crash"
	illegalMove fault = "illegal move"
	overstep    fault = "overstep"
	hang        fault = "hang"
)

// misconduct is an error that an engine is to blame for.
type misconduct struct {
	fault
	error
}

func (f fault) errorf(format string, args ...any) error {
	return misconduct{f, fmt.Errorf(format, args...)}
}

// Forfeit says who ended a game by misconduct, and how. It is a loss, unless their seeds had ruled one out.
type Forfeit struct {
	Side   oware.Side
	fault  fault
	detail string
}

// forfeitFor returns nil if an error is no engine's fault.
func forfeitFor(side oware.Side, err error) *Forfeit {
	if errors.Is(err, uci.ErrExited) {
		return &Forfeit{side, crash, err.Error()}
	}
	if m, ok := errors.AsType[misconduct](err); ok {
		return &Forfeit{side, m.fault, err.Error()}
	}
	return nil
}

func (f *Forfeit) String() string { return fmt.Sprintf("%s: %s", f.fault, f.detail) }
