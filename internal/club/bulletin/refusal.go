package bulletin

import (
	"errors"
	"strings"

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
	var sentences []string
	for next := p; next != nil && len(sentences) < mostListed; next = next.Also {
		with := locale.With{"Count": next.Count}
		for i, member := range next.Members {
			with[[...]string{"Name", "Other"}[i]] = nameOf(roll, member, words)
		}
		sentences = append(sentences, words.T("tournament.problem."+next.Cause, with))
	}
	return wire.Refusal{Code: p.Kind.Code, Message: strings.Join(sentences, " ")}
}
