package bulletin

import (
	"errors"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/director"
	"example.com/oware/internal/club/tournament"
	"example.com/oware/internal/locale"
)

// Explain words a tournament's problem with its people's names. Any other error is only said to be internal.
func Explain(err error, roll director.Roll, words *locale.Catalogue) wire.Refusal {
	p, ok := errors.AsType[*tournament.Problem](err)
	if !ok {
		return wire.Refusal{Code: wire.ErrInternal.Code, Message: words.T("error.internal")}
	}
	with := locale.With{"Count": p.Count}
	for i, member := range p.Members {
		with[[...]string{"Name", "Other"}[i]] = nameOf(roll, member, words)
	}
	return wire.Refusal{Code: p.Kind.Code, Message: words.T("tournament.problem."+p.Cause, with)}
}
