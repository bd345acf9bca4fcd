package office

import (
	"context"
	"errors"
	"time"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/player"
)

type playerStore interface {
	Identity(ctx context.Context, browser string) (player.Identity, <-chan struct{}, error)
	TakeName(browser, name, label string) error
	Player(ctx context.Context, id string) (player.Player, error)
	RenamePlayer(id, name string) error
	Devices(ctx context.Context, player string) ([]player.Device, error)
	DevicesIn(ctx context.Context, browser string) ([]player.Device, error)
	SeeDevice(id string) error
	UseDevice(browser, id string) error
	SignOut(player, device, from string) error
}

func (o *Office) playerOperations() []Operation {
	return []Operation{
		operation(o, Anybody, "me", "GET /api/me", (*call).me),
		operation(o, Anybody, "takeName", "POST /api/me", (*call).takeName).creating(),
		operation(o, Players, "renameMe", "POST /api/me/name", (*call).renameMe),
		operation(o, Anybody, "switchPlayer", "POST /api/me/switch", (*call).switchPlayer),
		operation(o, Players, "myDevices", "GET /api/me/devices", (*call).myDevices),
		operation(o, Players, "signOut", "DELETE /api/me/devices/{id}", (*call).signOut),
		operation(o, Players, "exportMe", "GET /api/me/export", (*call).exportMe),
		operation(o, Players, "eraseMe", "DELETE /api/me", (*call).eraseMe),
	}
}

// Me is who a browser is now, and who else it can be.
type Me struct {
	Name    string       `json:"name"`    // empty for a guest
	Space   string       `json:"space"`   // the part of the browser's storage that is theirs
	Players []PlayerHere `json:"players"` // all who are signed in here
	Ended   []string     `json:"ended"`   // the spaces of those who have been signed out, to be cleared
}

// PlayerHere is somebody who is signed in to this browser.
type PlayerHere struct {
	Device  string `json:"device"`
	Name    string `json:"name"`
	Current bool   `json:"current"`
}

// NewName is what a player is to be called.
type NewName struct {
	Name  string `json:"name"`
	Label string `json:"label,omitempty"` // of this device, for a guest who takes a name
}

// PlayerSwitch is who is to use this browser.
type PlayerSwitch struct {
	Device string `json:"device"` // empty for its guest
}

// MyDevices is where a player is signed in, and the links that could sign them in elsewhere.
type MyDevices struct {
	Devices []MyDevice `json:"devices"`
	Links   []MyLink   `json:"links"`
}

// MyDevice is a browser in which a player is signed in.
type MyDevice struct {
	ID      string    `json:"id"`
	Label   string    `json:"label"`
	Here    bool      `json:"here"`
	Created time.Time `json:"created"`
	Seen    time.Time `json:"seen"` // to within an hour
}

func (c *call) me(ctx context.Context, _ wire.Nothing) (Me, error) {
	store := c.office.Store
	now, _, err := store.Identity(ctx, c.Browser)
	if err != nil {
		return Me{}, err
	}
	devices, err := store.DevicesIn(ctx, c.Browser)
	me := Me{Space: now.Space, Players: []PlayerHere{}, Ended: []string{}}
	for _, d := range devices {
		if d.Player == "" {
			me.Ended = append(me.Ended, d.Space)
			continue
		}
		me.Players = append(me.Players, PlayerHere{d.ID, d.Name, d.Player == now.Holder})
		if d.Player != now.Holder {
			continue
		}
		if me.Name = d.Name; time.Since(d.Seen) > time.Hour {
			_ = store.SeeDevice(d.ID) // a full disk must not hide who they are
		}
	}
	return me, err
}

// meAfter answers a change of who the browser is.
func (c *call) meAfter(ctx context.Context, err error) (Me, error) {
	switch {
	case errors.Is(err, player.ErrTooMany):
		return Me{}, wire.ErrTooManyDevices
	case errors.Is(err, player.ErrNoSignIn):
		return Me{}, wire.ErrNoSignIn
	case err != nil:
		return Me{}, err
	}
	return c.me(ctx, wire.Nothing{})
}

func (n NewName) tidied() (string, error) {
	if name, fits := play.TidyName(n.Name); fits && name != "" {
		return name, nil
	}
	return "", wire.ErrBadName
}

func deviceLabel(text string) string {
	if label, fits := play.TidyName(text); fits {
		return label
	}
	return ""
}

// takeName changes nothing for a player, whose first answer may have been lost.
func (c *call) takeName(ctx context.Context, asked NewName) (Me, error) {
	name, err := asked.tidied()
	if err == nil {
		err = c.office.Store.TakeName(c.Browser, name, deviceLabel(asked.Label))
	}
	if errors.Is(err, player.ErrNamed) {
		err = nil
	}
	return c.meAfter(ctx, err)
}

func (c *call) renameMe(ctx context.Context, asked NewName) (Me, error) {
	name, err := asked.tidied()
	if err == nil {
		err = c.office.Store.RenamePlayer(c.Holder, name)
	}
	return c.meAfter(ctx, err)
}

func (c *call) switchPlayer(ctx context.Context, to PlayerSwitch) (Me, error) {
	return c.meAfter(ctx, c.office.Store.UseDevice(c.Browser, to.Device))
}

func (c *call) signOut(ctx context.Context, device wire.Named) (Me, error) {
	return c.meAfter(ctx, c.office.Store.SignOut(c.Holder, device.ID, c.Browser))
}

func (c *call) myDevices(ctx context.Context, _ wire.Nothing) (MyDevices, error) {
	devices, err := c.office.Store.Devices(ctx, c.Holder)
	if err != nil {
		return MyDevices{}, err
	}
	var mine MyDevices
	mine.Devices = make([]MyDevice, len(devices))
	for i, d := range devices {
		mine.Devices[i] = MyDevice{d.ID, d.Label, d.Browser == c.Browser, d.Created, d.Seen}
	}
	mine.Links, err = c.myLinks(ctx)
	return mine, err
}
