package office

import (
	"context"
	"errors"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/club/roster"
	"example.com/oware/internal/locale"
)

func (o *Office) rosterOperations() []Operation {
	read := operation(o, Hosts, "readRoster", "POST /api/clubs/{club}/roster", (*call).readRoster)
	read.MaxBody = roster.MaxBytes
	return []Operation{read}
}

// RosterFile is a list of names, as saved from a spreadsheet or pasted.
type RosterFile struct {
	InClub
	File []byte `json:"file" in:"body"`
}

// RosterPreview is what adding a list would do. Nothing has been stored.
type RosterPreview struct {
	Names []membership.ListedName `json:"names"`
}

func (c *call) readRoster(ctx context.Context, list RosterFile) (RosterPreview, error) {
	names, err := roster.Read(list.File)
	if problem, ok := errors.AsType[*roster.Problem](err); ok {
		message := c.Words.T("club.roster."+string(problem.Cause), locale.With{"Line": problem.Line, "Text": problem.Text, "Most": roster.MaxNames})
		return RosterPreview{}, wire.Refusal{Code: wire.ErrBadRoster.Code, Message: message}
	}
	members, err := c.office.Store.Members(ctx, c.club.ID)
	return RosterPreview{membership.Compare(names, members)}, err
}
