package office

import (
	"context"
	"slices"
	"time"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/locale"
)

type memberStore interface {
	AddMembers(host membership.Member, names []string) (ids []string, added int, err error)
	RenameMember(host membership.Member, id, name string) error
	SetRole(actor membership.Member, id string, role membership.Role) error
	MemberLog(ctx context.Context, club string, before int64, most int) ([]membership.MemberChange, error)
}

const (
	maxNamesBody  = 512 << 10 // a full club, with the longest names
	memberLogPage = 100
)

// newMembers lets a school enter several full clubs at a sitting, and nobody fill the disk.
var newMembers = ration{each: pace{5 * membership.MaxMembers, time.Second}, all: pace{100 * membership.MaxMembers, time.Second / 20}}

func (o *Office) memberOperations() []Operation {
	add := operation(o, Hosts, "addMembers", "POST /api/clubs/{club}/members", (*call).addMembers)
	add.MaxBody = maxNamesBody
	return []Operation{
		add,
		operation(o, Hosts, "renameMember", "POST /api/clubs/{club}/members/{member}/name", (*call).renameMember).creating(),
		operation(o, Hosts, "setRole", "POST /api/clubs/{club}/members/{member}/role", (*call).setRole).creating(),
		operation(o, Members, "leaveClub", "POST /api/clubs/{club}/leave", (*call).leaveClub),
		operation(o, Hosts, "memberLog", "GET /api/clubs/{club}/log", (*call).memberLog),
	}
}

// OfMember is the part of a request that names a member.
type OfMember struct {
	InClub
	Member string `json:"member" in:"path"`
}

// NewMembers are names to add. One that a member has already is that member.
type NewMembers struct {
	InClub
	Names []string `json:"names"`
}

// AddedMembers answers NewMembers.
type AddedMembers struct {
	Members []string `json:"members"` // an id for each name
	Added   int      `json:"added"`   // how many are new
}

// MemberName is what a member is to be called in one club.
type MemberName struct {
	OfMember
	Name string `json:"name"`
}

// MemberRole is what a member is to be. "former" removes them, and "member" also lets a removed one back.
type MemberRole struct {
	OfMember
	Role membership.Role `json:"role"`
}

// MemberLogRequest asks for a page of the log.
type MemberLogRequest struct {
	InClub
	Before int64 `json:"before,omitempty" in:"query"` // the last id of the page before
}

// MemberLog is changes to a club's members, the latest first.
type MemberLog struct {
	Changes []membership.MemberChange `json:"changes"`
	More    bool                      `json:"more"`
}

func tidyMemberName(typed string) (name string, ok bool) {
	name, ok = play.TidyName(typed)
	return name, ok && membership.NameKey(name) != ""
}

func (c *call) addMembers(_ context.Context, request NewMembers) (answer AddedMembers, err error) {
	names := request.Names
	if len(names) == 0 {
		return answer, wire.ErrBadName
	} else if len(names) > membership.MaxMembers {
		return answer, wire.ErrClubFull
	}
	for i := range names {
		var ok bool
		if names[i], ok = tidyMemberName(names[i]); !ok && len(names) == 1 {
			return answer, wire.ErrBadName
		} else if !ok {
			return answer, wire.Refusal{Code: wire.ErrBadName.Code, Message: c.Words.T("error.bad-name.at", locale.With{"Place": i + 1})}
		}
	}
	if !c.office.newMembers.spend(newMembers, c.Address, time.Now(), len(names), func() int {
		answer.Members, answer.Added, err = c.office.Store.AddMembers(c.member, names)
		return answer.Added
	}) {
		return answer, wire.ErrTooFast
	}
	return answer, c.membersChanged(err)
}

// membersChanged tells the club's tournaments of a change, unless it failed.
func (c *call) membersChanged(err error) error {
	if err == nil {
		c.office.Director.MembersChanged(c.club.ID)
	}
	return err
}

func (c *call) renameMember(_ context.Context, request MemberName) (none wire.Nothing, _ error) {
	name, ok := tidyMemberName(request.Name)
	if !ok {
		return none, wire.ErrBadName
	}
	return none, c.membersChanged(c.office.Store.RenameMember(c.member, request.Member, name))
}

func (c *call) setRole(_ context.Context, request MemberRole) (none wire.Nothing, _ error) {
	if !slices.Contains([]membership.Role{membership.Host, membership.Regular, membership.Former}, request.Role) {
		return none, wire.ErrBadRequest
	}
	return none, c.membersChanged(c.office.Store.SetRole(c.member, request.Member, request.Role))
}

func (c *call) leaveClub(context.Context, InClub) (wire.Nothing, error) {
	return wire.Nothing{}, c.membersChanged(c.office.Store.SetRole(c.member, c.member.ID, membership.Former))
}

func (c *call) memberLog(ctx context.Context, request MemberLogRequest) (MemberLog, error) {
	changes, err := c.office.Store.MemberLog(ctx, c.club.ID, request.Before, memberLogPage+1)
	page := append([]membership.MemberChange{}, changes[:min(len(changes), memberLogPage)]...)
	return MemberLog{Changes: page, More: len(changes) > len(page)}, err
}
