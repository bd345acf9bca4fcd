package office

import (
	"context"
	"errors"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
)

// Access is who may ask for an operation.
type Access int

// The last three are of the club in the route.
const (
	Anybody Access = iota
	Players        // those who have taken a name
	Readers        // members, and anybody once the club is open
	Members
	Hosts
)

// InClub is the part of a request that names a club.
type InClub struct {
	Club string `json:"club" in:"path"`
}

// What is not there is saved.ErrNotFound.
type accessStore interface {
	IsPlayer(ctx context.Context, holder string) (bool, error)
	Club(ctx context.Context, id string) (membership.Club, error)
	MemberOf(ctx context.Context, club, player string) (membership.Member, error)
}

// A call is a request from somebody who may make it. Its Holder is their player, if they have one.
type call struct {
	*api.Call
	office *Office
	club   membership.Club
	member membership.Member // zero for a stranger
}

func (c *call) admit(ctx context.Context, access Access) (err error) {
	store := c.office.Store
	switch access {
	case Anybody:
		return nil
	case Players:
		if named, err := store.IsPlayer(ctx, c.Holder); err != nil || named {
			return err
		}
		return wire.ErrNoPlayer
	}
	if c.club, err = store.Club(ctx, c.Param("club")); errors.Is(err, saved.ErrNotFound) {
		return wire.ErrNoClub
	} else if err != nil {
		return err
	}
	if c.member, err = store.MemberOf(ctx, c.club.ID, c.Holder); err != nil && !errors.Is(err, saved.ErrNotFound) {
		return err
	}
	switch belongs := c.member.Belongs(); {
	case !belongs && !c.club.Open:
		return wire.ErrNoClub // a stranger does not learn that it exists
	case !belongs && access > Readers:
		return wire.ErrNotMember
	case access == Hosts && c.member.Role != membership.Host:
		return wire.ErrNotHost
	}
	return nil
}
