package office

import (
	"context"
	"slices"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
)

type placeStore interface {
	MergeMembers(host membership.Member, from, into string) error
	Restore(host membership.Member, ids []string, apart bool) (ready []membership.Member, elsewhere []string, err error)
}

const maxSlips = 200 // at once: each has a QR code

// These can change which player has a member's place.
func (o *Office) placeOperations() []Operation {
	return []Operation{
		operation(o, Hosts, "mergeMembers", "POST /api/clubs/{club}/members/{member}/merge", (*call).mergeMembers),
		operation(o, Hosts, "restoreSignIns", "POST /api/clubs/{club}/sign-ins", (*call).restoreSignIns).creating(),
	}
}

// MemberMerge makes two members one, who has the results of both and the name of Into.
type MemberMerge struct {
	OfMember
	Into string `json:"into"`
}

// SlipsRequest asks for a sign-in for each of some members.
type SlipsRequest struct {
	InClub
	Members []string `json:"members"`
	// Apart gives those who have a place elsewhere a new player for this club, which their present devices then lose.
	Apart bool `json:"apart,omitempty"`
}

// Slips answers a SlipsRequest.
type Slips struct {
	Slips []Slip `json:"slips"`
	// Elsewhere are those who got none, since they have a place in a club that the caller does not host.
	Elsewhere []string `json:"elsewhere"`
}

// Slip is a member's sign-in.
type Slip struct {
	Member string `json:"member"`
	Name   string `json:"name"`
	SignInLink
}

func (c *call) mergeMembers(_ context.Context, request MemberMerge) (none wire.Nothing, _ error) {
	if request.Member == request.Into {
		return none, wire.ErrBadRequest
	}
	return none, c.membersChanged(c.office.Store.MergeMembers(c.member, request.Member, request.Into))
}

func (c *call) restoreSignIns(_ context.Context, request SlipsRequest) (Slips, error) {
	if len(request.Members) > maxSlips {
		return Slips{}, wire.Refusal{Code: wire.ErrTooLarge.Code, Message: c.Words.T("error.too-large.slips")}
	}
	ready, elsewhere, err := c.office.Store.Restore(c.member, slices.Compact(slices.Sorted(slices.Values(request.Members))), request.Apart)
	if err := c.membersChanged(err); err != nil {
		return Slips{}, err
	}
	players := make([]string, len(ready))
	for i, m := range ready {
		players[i] = m.Player
	}
	links, err := c.newSignIns(players)
	slips := Slips{Slips: make([]Slip, len(links)), Elsewhere: append([]string{}, elsewhere...)}
	for i, link := range links {
		slips.Slips[i] = Slip{ready[i].ID, ready[i].Name, link}
	}
	return slips, err
}
