package office

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/player"
)

// How long a link lasts: a player's own, and a host's, which may be printed.
const (
	ownSignInLasts  = time.Hour
	clubSignInLasts = 30 * 24 * time.Hour
)

type signInStore interface {
	AddSignIns([]player.SignIn) error
	SignIns(ctx context.Context, player string) ([]player.SignIn, error)
	FindSignIn(ctx context.Context, hash, browser string) (player.SignIn, error)
	CancelSignIn(player, id string) error
	SignIn(hash, browser, label, guest string) error
	RoomsOf(ctx context.Context, holder string) ([]string, error)
}

func (o *Office) signInOperations() []Operation {
	return []Operation{
		operation(o, Players, "createSignIn", "POST /api/sign-ins", (*call).createSignIn).creating(),
		operation(o, Players, "cancelSignIn", "DELETE /api/sign-ins/{id}", (*call).cancelSignIn),
		operation(o, Anybody, "readSignIn", "POST /api/sign-ins/read", (*call).readSignIn),
		operation(o, Anybody, "useSignIn", "POST /api/sign-ins/use", (*call).useSignIn),
	}
}

// SignInLink signs one device in. It cannot be shown again, since only its hash is kept.
type SignInLink struct {
	wire.Invitation
	ID      string    `json:"id"`
	Expires time.Time `json:"expires"`
}

// MyLink is a link that has yet to be used.
type MyLink struct {
	ID      string    `json:"id"`
	Club    string    `json:"club"` // the name of the club whose host made it, if the player did not
	Expires time.Time `json:"expires"`
}

// SignInToken is what follows the # of a link.
type SignInToken struct {
	Token string `json:"token"`
}

// SignInOwner is whose a link is.
type SignInOwner struct {
	Name string `json:"name"`
	Here bool   `json:"here"` // they are signed in to this browser already
	Club string `json:"club"` // the ID of the club whose host made it, if the player did not
}

// SignInRequest uses a link.
type SignInRequest struct {
	SignInToken
	Label string `json:"label,omitempty"` // of this device
	Keep  bool   `json:"keep,omitempty"`  // this browser's guest is the player, and brings their games
}

func hashOfToken(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// newSignIns makes a link for each player. Under a club's route it is that club's, lasts weeks, and ends the club's last one for them.
func (c *call) newSignIns(players []string) ([]SignInLink, error) {
	now, lasts := time.Now(), ownSignInLasts
	if c.club.ID != "" {
		lasts = clubSignInLasts
	}
	links, stored := make([]SignInLink, len(players)), make([]player.SignIn, len(players))
	for i, id := range players {
		token := rand.Text()
		link := c.Site + "/sign-in#" + token // a fragment reaches no log and no preview
		code, err := api.DrawQR(link)
		if err != nil {
			return nil, err
		}
		links[i] = SignInLink{wire.Invitation{Link: link, LocalOnly: c.LocalOnly, QR: code}, saved.NewID(), now.Add(lasts)}
		stored[i] = player.SignIn{ID: links[i].ID, Player: id, Hash: hashOfToken(token), Club: c.club.ID, Maker: c.Holder, Created: now, Expires: links[i].Expires}
	}
	return links, c.office.Store.AddSignIns(stored)
}

func (c *call) createSignIn(context.Context, wire.Nothing) (SignInLink, error) {
	links, err := c.newSignIns([]string{c.Holder})
	if err != nil {
		return SignInLink{}, err
	}
	return links[0], nil
}

func (c *call) cancelSignIn(_ context.Context, link wire.Named) (wire.Nothing, error) {
	return wire.Nothing{}, c.office.Store.CancelSignIn(c.Holder, link.ID)
}

func (c *call) myLinks(ctx context.Context) ([]MyLink, error) {
	links, err := c.office.Store.SignIns(ctx, c.Holder)
	mine := make([]MyLink, len(links))
	for i, link := range links {
		club, _ := c.office.Store.Club(ctx, link.Club) // there may be none
		mine[i] = MyLink{link.ID, club.Name, link.Expires}
	}
	return mine, err
}

func (c *call) readSignIn(ctx context.Context, asked SignInToken) (SignInOwner, error) {
	store := c.office.Store
	link, err := store.FindSignIn(ctx, hashOfToken(asked.Token), c.Browser)
	if errors.Is(err, player.ErrNoSignIn) {
		return SignInOwner{}, wire.ErrNoSignIn
	} else if err != nil {
		return SignInOwner{}, err
	}
	owner, err := store.Player(ctx, link.Player)
	if err != nil {
		return SignInOwner{}, err
	}
	devices, err := store.DevicesIn(ctx, c.Browser)
	return SignInOwner{owner.Name, slices.ContainsFunc(devices, func(d player.Device) bool { return d.Player == owner.ID }), link.Club}, err
}

func (c *call) useSignIn(ctx context.Context, asked SignInRequest) (Me, error) {
	var guest string
	var rooms []string
	if asked.Keep {
		var err error
		if rooms, err = c.office.Store.RoomsOf(ctx, c.Holder); err != nil {
			return Me{}, err
		}
		guest = c.Holder
	}
	return c.meAfter(ctx, c.office.Hall.Rewrite(ctx, rooms, func() error {
		return c.office.Store.SignIn(hashOfToken(asked.Token), c.Browser, deviceLabel(asked.Label), guest)
	}))
}
