package office

import (
	"context"
	"errors"
	"time"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
)

type joiningStore interface {
	ClubByCode(ctx context.Context, code string) (membership.Club, error)
	ChangeCode(club string) (code string, err error)
	Join(club, player string) error
}

// wrongCodes lets each of a class of 30 behind one address mistype ten times. It takes 20 addresses to use up the server's.
var wrongCodes = ration{each: pace{300, 10 * time.Second}, all: pace{6000, time.Second / 2}}

func (o *Office) joiningOperations() []Operation {
	return []Operation{
		operation(o, Anybody, "findClub", "POST /api/clubs/find", (*call).findClub),
		operation(o, Players, "joinClub", "POST /api/clubs/join", (*call).joinClub).creating(),
		operation(o, Hosts, "clubCode", "GET /api/clubs/{club}/code", (*call).clubCode),
		operation(o, Hosts, "changeCode", "POST /api/clubs/{club}/code", (*call).changeCode),
	}
}

// TypedCode is a club's code, in any case and with any spaces.
type TypedCode struct {
	Code string `json:"code"`
}

// FoundClub is the club that a code joins.
type FoundClub struct {
	Name string `json:"name"`
	Code string `json:"code"`         // as it is shown
	ID   string `json:"id,omitempty"` // if the caller belongs to it already
}

// ClubCode is the ways to join a club.
type ClubCode struct {
	Code string `json:"code"`
	wire.Invitation
}

// clubOf refuses even a right code once too many have been wrong, or the refusal would tell them apart.
func (c *call) clubOf(ctx context.Context, typed TypedCode) (club membership.Club, err error) {
	code, possible := membership.ReadCode(typed.Code)
	if !possible {
		return club, wire.ErrWrongCode // it is no guess, so it costs nothing
	}
	if !c.office.wrongCodes.spend(wrongCodes, c.Address, time.Now(), 1, func() int {
		if club, err = c.office.Store.ClubByCode(ctx, code); !errors.Is(err, saved.ErrNotFound) {
			return 0
		}
		err = wire.ErrWrongCode
		return 1
	}) {
		return club, wire.Refusal{Code: wire.ErrTooFast.Code, Message: c.Words.T("error.too-fast.codes")}
	}
	return club, err
}

func (c *call) findClub(ctx context.Context, typed TypedCode) (FoundClub, error) {
	club, err := c.clubOf(ctx, typed)
	if err != nil {
		return FoundClub{}, err
	}
	found := FoundClub{Name: club.Name, Code: membership.ShowCode(club.Code)}
	switch m, err := c.office.Store.MemberOf(ctx, club.ID, c.Holder); {
	case err != nil && !errors.Is(err, saved.ErrNotFound):
		return FoundClub{}, err
	case m.Removed:
		return FoundClub{}, wire.ErrRemoved
	case m.Belongs():
		found.ID = club.ID
	}
	return found, nil
}

func (c *call) joinClub(ctx context.Context, typed TypedCode) (_ wire.Created, err error) {
	if c.club, err = c.clubOf(ctx, typed); err != nil {
		return wire.Created{}, err
	}
	return wire.Created{ID: c.club.ID}, c.membersChanged(c.office.Store.Join(c.club.ID, c.Holder))
}

func (c *call) clubCode(context.Context, InClub) (ClubCode, error) {
	code := membership.ShowCode(c.club.Code)
	link := c.Site + "/join/" + code
	picture, err := api.DrawQR(link)
	return ClubCode{code, wire.Invitation{Link: link, LocalOnly: c.LocalOnly, QR: picture}}, err
}

func (c *call) changeCode(ctx context.Context, request InClub) (_ ClubCode, err error) {
	if c.club.Code, err = c.office.Store.ChangeCode(c.club.ID); err != nil {
		return ClubCode{}, err
	}
	return c.clubCode(ctx, request)
}
