package office

import (
	"context"
	"errors"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
)

type eraseStore interface {
	RoomsSeating(ctx context.Context, holder string) ([]string, error)
	Erase(player string) (clubs []string, _ error)
}

func (c *call) eraseMe(ctx context.Context, _ wire.Nothing) (Me, error) {
	store := c.office.Store
	rooms, err := store.RoomsSeating(ctx, c.Holder)
	if err != nil {
		return Me{}, err
	}
	var clubs []string
	err = c.office.Hall.Rewrite(ctx, rooms, func() (err error) {
		clubs, err = store.Erase(c.Holder)
		return err
	})
	if errors.Is(err, wire.ErrLastHost) {
		club, _ := store.Club(ctx, clubs[0]) // the refusal stands without its name
		return Me{}, wire.Refusal{Code: wire.ErrLastHost.Code, Message: c.Words.T("me.erase.host", locale.With{"Club": club.Name})}
	}
	for _, club := range clubs {
		c.office.Director.MembersChanged(club)
	}
	return c.meAfter(ctx, err)
}
