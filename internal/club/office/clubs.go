package office

import (
	"context"
	"slices"
	"time"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/classroom"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/coach/puzzle"
)

type clubStore interface {
	CreateClub(name, player string) (id string, err error)
	ChangeClub(id string, to membership.Settings) error
	DeleteClub(id string) error
	Members(ctx context.Context, club string) ([]membership.Member, error)
	SignedIn(ctx context.Context, club string) (members []string, err error)
	MembershipsOf(ctx context.Context, player string) ([]membership.Member, error)
}

func (o *Office) clubOperations() []Operation {
	return []Operation{
		operation(o, Anybody, "listClubs", "GET /api/clubs", (*call).listClubs),
		operation(o, Players, "createClub", "POST /api/clubs", (*call).createClub).creating(),
		operation(o, Readers, "getClub", "GET /api/clubs/{club}", (*call).getClub),
		operation(o, Hosts, "changeClub", "POST /api/clubs/{club}", (*call).changeClub),
		operation(o, Hosts, "deleteClub", "DELETE /api/clubs/{club}", (*call).deleteClub),
	}
}

// ClubHeading is a club, and the caller's place in it.
type ClubHeading struct {
	ID   string          `json:"id"`
	Name string          `json:"name"`
	Open bool            `json:"open"`
	Role membership.Role `json:"role,omitempty"` // absent for a stranger
	Me   string          `json:"me,omitempty"`   // the caller's id as a member
	// Homework is what has been set for the caller. A host has none.
	Homework []classroom.HomeworkTask `json:"homework"`
}

// ClubList is the clubs that the caller belongs to.
type ClubList struct {
	Clubs []ClubHeading `json:"clubs"`
}

// ClubView is a club with its members.
type ClubView struct {
	ClubHeading
	Members []ClubMember `json:"members"` // those who belong now; a stranger is sent none
	Removed []ClubMember `json:"removed"` // for hosts: those who may be let back
}

// ClubMember is somebody in a club.
type ClubMember struct {
	ID       string          `json:"id"`
	Name     string          `json:"name"`
	Role     membership.Role `json:"role"`
	SignedIn bool            `json:"signedIn,omitempty"` // for hosts: they have a device
}

// NewClub is a club to be made.
type NewClub struct {
	Name string `json:"name"`
}

// ClubChange has the settings to change. An empty chapter or theme sets none.
type ClubChange struct {
	InClub
	Name    *string `json:"name,omitempty"`
	Open    *bool   `json:"open,omitempty"`
	Chapter *string `json:"chapter,omitempty"`
	Theme   *string `json:"theme,omitempty"`
}

func (c *call) headingOf(ctx context.Context, club membership.Club, m membership.Member) (ClubHeading, error) {
	homework, err := c.homeworkOf(ctx, club, m)
	heading := ClubHeading{ID: club.ID, Name: club.Name, Open: club.Open, Homework: homework}
	if m.Belongs() {
		heading.Role, heading.Me = m.Role, m.ID
	}
	return heading, err
}

func (c *call) listClubs(ctx context.Context, _ wire.Nothing) (ClubList, error) {
	list := ClubList{Clubs: []ClubHeading{}}
	places, err := c.office.Store.MembershipsOf(ctx, c.Holder)
	for _, m := range places {
		if !m.Belongs() {
			continue
		}
		club, err := c.office.Store.Club(ctx, m.Club)
		if err != nil {
			return list, err
		}
		heading, err := c.headingOf(ctx, club, m)
		if err != nil {
			return list, err
		}
		list.Clubs = append(list.Clubs, heading)
	}
	return list, err
}

func (c *call) createClub(_ context.Context, club NewClub) (wire.Created, error) {
	name, ok := tidyMemberName(club.Name)
	if !ok {
		return wire.Created{}, wire.ErrBadName
	}
	id, err := c.office.Store.CreateClub(name, c.Holder)
	return wire.Created{ID: id}, err
}

func (c *call) getClub(ctx context.Context, _ InClub) (ClubView, error) {
	heading, err := c.headingOf(ctx, c.club, c.member)
	view := ClubView{ClubHeading: heading, Members: []ClubMember{}, Removed: []ClubMember{}}
	if err != nil || !c.member.Belongs() {
		return view, err
	}
	var signedIn []string
	hosting := c.member.Role == membership.Host
	if hosting {
		if signedIn, err = c.office.Store.SignedIn(ctx, c.club.ID); err != nil {
			return view, err
		}
	}
	members, err := c.office.Store.Members(ctx, c.club.ID)
	for _, m := range members {
		shown := ClubMember{m.ID, m.Name, m.Role, slices.Contains(signedIn, m.ID)}
		if m.Belongs() {
			view.Members = append(view.Members, shown)
		} else if m.Removed && hosting {
			view.Removed = append(view.Removed, shown)
		}
	}
	return view, err
}

// latestZone is how far the last place on Earth is behind UTC. Pupils' devices date puzzles by their own calendar.
const latestZone = 12 * time.Hour

func (c *call) changeClub(_ context.Context, change ClubChange) (none wire.Nothing, _ error) {
	if change.Name != nil {
		var ok bool
		if *change.Name, ok = tidyMemberName(*change.Name); !ok {
			return none, wire.ErrBadName
		}
	}
	if name := change.Chapter; name != nil && *name != "" {
		if _, ok := classroom.FindChapter(*name); !ok {
			return none, wire.ErrBadRequest
		}
	}
	if name := change.Theme; name != nil && *name != "" && !slices.Contains(puzzle.Themes, *name) {
		return none, wire.ErrBadRequest
	}
	return none, c.office.Store.ChangeClub(c.club.ID, membership.Settings{
		Name: change.Name, Open: change.Open, Chapter: change.Chapter, Theme: change.Theme,
		Since: time.Now().UTC().Add(-latestZone).Format(time.DateOnly),
	})
}

func (c *call) deleteClub(context.Context, InClub) (wire.Nothing, error) {
	return wire.Nothing{}, c.membersChanged(c.office.Store.DeleteClub(c.club.ID))
}
