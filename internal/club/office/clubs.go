package office

import (
	"context"
	"slices"
	"time"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/coach/lesson"
	"example.com/oware/internal/coach/puzzle"
)

type clubStore interface {
	CreateClub(name, player string) (id string, err error)
	ChangeClub(id string, to membership.Settings) error
	DeleteClub(id string) error
	Members(ctx context.Context, club string) ([]membership.Member, error)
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

func headingOf(club membership.Club, m membership.Member) ClubHeading {
	heading := ClubHeading{ID: club.ID, Name: club.Name, Open: club.Open}
	if m.Belongs() {
		heading.Role, heading.Me = m.Role, m.ID
	}
	return heading
}

func (c *call) listClubs(ctx context.Context, _ wire.Nothing) (ClubList, error) {
	list := ClubList{Clubs: []ClubHeading{}}
	places, err := c.office.Store.MembershipsOf(ctx, c.Holder)
	for _, m := range places {
		if m.Belongs() {
			club, err := c.office.Store.Club(ctx, m.Club)
			if err != nil {
				return list, err
			}
			list.Clubs = append(list.Clubs, headingOf(club, m))
		}
	}
	return list, err
}

func (c *call) createClub(_ context.Context, club NewClub) (wire.Created, error) {
	name, ok := tidyMemberName(club.Name)
	if !ok {
		return wire.Created{}, wire.ErrMemberName
	}
	id, err := c.office.Store.CreateClub(name, c.Holder)
	return wire.Created{ID: id}, err
}

func (c *call) getClub(ctx context.Context, _ InClub) (ClubView, error) {
	view := ClubView{ClubHeading: headingOf(c.club, c.member), Members: []ClubMember{}, Removed: []ClubMember{}}
	if !c.member.Belongs() {
		return view, nil
	}
	members, err := c.office.Store.Members(ctx, c.club.ID)
	for _, m := range members {
		shown := ClubMember{ID: m.ID, Name: m.Name, Role: m.Role}
		if m.Belongs() {
			view.Members = append(view.Members, shown)
		} else if m.Removed && c.member.Role == membership.Host {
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
			return none, wire.ErrMemberName
		}
	}
	if name := change.Chapter; name != nil && *name != "" && !slices.ContainsFunc(lesson.All(), func(l lesson.Lesson) bool { return l.Chapter == *name }) {
		return none, wire.ErrBadRequest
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
	return wire.Nothing{}, c.office.Store.DeleteClub(c.club.ID)
}
