package api

import (
	"context"
	"errors"

	"example.com/oware"
	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/app/wire"
)

// causes are the errors from below that have a refusal of their own.
var causes = []struct {
	err    error
	why    wire.Refusal
	logged bool
}{
	{saved.ErrStoreDamaged, wire.ErrStoreDamaged, true},
	{saved.ErrNotSaved, wire.ErrNotSaved, true},
	{saved.ErrNotFound, wire.ErrNotFound, false},
	{saved.ErrStale, wire.ErrNotFound, false}, // a room whose game has been deleted
	{saved.ErrTaken, wire.ErrTaken, false},
	{saved.ErrFull, wire.ErrFull, false},
	{library.ErrFull, wire.ErrLibraryFull, false},
	{library.ErrTooBig, wire.ErrStudyTooBig, false},
	{library.ErrTooLong, wire.ErrStudyTooLong, false},
	{library.ErrDamaged, wire.ErrDamaged, true},
	{play.ErrBadSetup, wire.ErrBadSetup, false},
	{play.ErrNotNow, wire.ErrNotNow, false},
	{oware.ErrGameOver, wire.ErrNotNow, false},
	{oware.ErrNoMajority, wire.ErrNotNow, false},
	{think.ErrBusy, wire.ErrBusy, false},
	{context.Canceled, wire.ErrBusy, false},
	{context.DeadlineExceeded, wire.ErrBusy, false},
}

// Explain puts an error into the caller's words, and logs one that is not the caller's doing.
func (c *Call) Explain(operation string, err error) wire.Refusal {
	if illegal, ok := errors.AsType[*oware.IllegalMoveError](err); ok {
		return wire.Refusal{Code: string(illegal.Violation), Message: c.Words.Illegal(illegal)}
	}
	why, logged := refusalFor(err)
	if logged {
		c.Log.Error("request failed", "operation", operation, "error", err)
	}
	if why.Message == "" {
		why.Message = c.Words.T("error." + why.Code)
	}
	return why
}

func refusalFor(err error) (why wire.Refusal, logged bool) {
	if why, ok := errors.AsType[wire.Refusal](err); ok {
		return why, false
	}
	if errors.As(err, new(*saved.DamagedError)) {
		return wire.ErrDamaged, true
	}
	for _, cause := range causes {
		if errors.Is(err, cause.err) {
			return cause.why, cause.logged
		}
	}
	return wire.ErrInternal, true
}
