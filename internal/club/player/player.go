// Package player is people with a name, and the browsers in which they are signed in.
package player

import (
	"errors"
	"time"
)

// The errors that callers act on.
var (
	ErrNoSignIn = errors.New("the sign-in has been used or revoked, or has expired")
	ErrNamed    = errors.New("the browser is a player's already")
	ErrTooMany  = errors.New("too many players in one browser, or devices of one player")
)

// The limits.
const (
	MaxDevices   = 50  // of a player
	MaxInBrowser = 100 // players
	MaxSignIns   = 10  // of a player; a new one ends the oldest
)

// FirstSpace is where a browser kept its data before it knew of players.
const FirstSpace = "first"

// Identity is who a browser is at present.
type Identity struct {
	Holder string // of the games: a player's ID or a guest's
	// Space names the part of the browser's own storage that is theirs. It is no secret.
	Space string
	Named bool // the holder is a player
}

// Player is somebody with a name.
type Player struct {
	ID, Name string // the ID holds their games, and is never sent to a browser
	Created  time.Time
}

// Device is one player's being signed in to one browser.
type Device struct {
	ID, Browser   string
	Player, Name  string // empty once signed out
	Space, Label  string
	Created, Seen time.Time
}

// SignIn is a link that signs a browser in, once.
type SignIn struct {
	ID, Player       string
	Hash             string // of the link's token
	Club             string // whose host made it, if the player did not
	Maker            string // a player
	Created, Expires time.Time
}

// Progress is what a player's browsers remember of lessons, puzzles and levels. Only they can merge it.
type Progress struct {
	// Revision grows with each change, and is its time in Unix milliseconds. It is 0 before the first.
	Revision int64
	// Remembered has JSON by its key in local storage, such as oware.lessons.v1. It is whatever a browser sent.
	Remembered map[string]string
}
