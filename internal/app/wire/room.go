package wire

import (
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/locale"
)

// TimeControl is in seconds.
type TimeControl struct {
	Initial   int32 `json:"initial"`
	Increment int32 `json:"increment"`
}

func newTimeControl(c play.Clock) *TimeControl {
	if c.Initial == 0 {
		return nil
	}
	return &TimeControl{int32(c.Initial / time.Second), int32(c.Increment / time.Second)}
}

// Clock is the zero clock for nil.
func (t *TimeControl) Clock() play.Clock {
	if t == nil {
		return play.Clock{}
	}
	return play.Clock{Initial: time.Duration(t.Initial) * time.Second, Increment: time.Duration(t.Increment) * time.Second}
}

// RoomSetup asks for a room, which is a game that the server runs.
type RoomSetup struct {
	Rules  *oware.Rules `json:"rules,omitempty"`
	Side   *oware.Side  `json:"side,omitempty"` // the maker's; absent for a toss of a coin
	Clock  *TimeControl `json:"clock,omitempty"`
	Name   string       `json:"name"`
	Level  int          `json:"level,omitempty"` // the computer's, or absent to leave the seat for a friend
	Listed bool         `json:"listed,omitempty"`
}

// Begin seats the maker.
func (s RoomSetup) Begin(maker string, seed uint64) (play.Game, error) {
	side := oware.Side(seed % 2)
	if s.Side != nil {
		side = *s.Side
	}
	var seats [2]play.Seat
	seats[side], seats[side.Other()] = play.Seat{Holder: maker, Name: s.Name}, play.Seat{Level: s.Level}
	return play.New(oware.NewGame(play.RulesFor(s.Rules, s.Clock.Clock())), seats, s.Clock.Clock(), seed)
}

// Created names what has been made.
type Created struct {
	ID string `json:"id"`
}

// Lobby is the games that their makers have listed: those waiting first.
type Lobby struct {
	Games []GameSummary `json:"games"`
}

// Site is the app's address as another device should use it.
type Site struct {
	URL       string `json:"url"`       // with no slash at the end
	LocalOnly bool   `json:"localOnly"` // it works on this machine only
}

// Invitation is a room's link as another device should use it.
type Invitation struct {
	Link      string `json:"link"`
	LocalOnly bool   `json:"localOnly"` // the server listens on this machine only
	QR        QR     `json:"qr"`
}

// QR is an SVG path of a code's dark squares, with no margin.
type QR struct {
	Size int    `json:"size"`
	Path string `json:"path"`
}

// Seat is who plays a side of a room.
type Seat struct {
	Name  string `json:"name"` // whatever its player typed; it may be empty
	Level int    `json:"level"`
	Free  bool   `json:"free"`
}

// RoomSummary is what anybody with a room's link may know of it.
type RoomSummary struct {
	Seats [2]Seat      `json:"seats"`
	Clock *TimeControl `json:"clock"`
	Stage saved.Stage  `json:"stage"`
	You   *oware.Side  `json:"you"` // null for a watcher
	// Fixture is there for a tournament's game, which has no rematch, and no take-back if it is rated.
	Fixture *RoomFixture `json:"fixture,omitempty"`
}

// RoomFixture says which tournament a room is of.
type RoomFixture struct {
	Club       string  `json:"club"`
	Tournament string  `json:"tournament"`
	Event      string  `json:"event"`
	Round      int     `json:"round"` // 0 in an arena
	Rated      bool    `json:"rated"`
	Missed     [2]bool `json:"missed"` // who forfeited by making no first move
}

func newRoomSummary(g saved.Game, holder string) RoomSummary {
	view := RoomSummary{Clock: newTimeControl(g.Clock), Stage: g.Stage()}
	for side, seat := range g.Seats {
		view.Seats[side] = Seat{seat.Name, seat.Level, seat.Free()}
	}
	if side, seated := g.SideOf(holder); seated {
		view.You = &side
	}
	if f := g.Fixture; f != nil {
		view.Fixture = &RoomFixture{f.Club, f.Tournament, f.Event, f.Round, f.Rated, f.Missed}
	}
	return view
}

// RoomMessage is sent on connecting, and after every change.
type RoomMessage struct {
	Type string `json:"type" is:"room"`
	RoomSummary
	Rules      oware.Rules `json:"rules"`
	Step       int         `json:"step"` // names the position: a move must carry it
	Start      Position    `json:"start"`
	Kept       int         `json:"kept"` // moves follows so many of those sent earlier on this socket
	Moves      []Account   `json:"moves"`
	Position   Position    `json:"position"`
	Outcome    Outcome     `json:"outcome"`
	Gathering  []Gathered  `json:"gathering"`
	Options    []Option    `json:"options,omitempty"` // only for the player whose turn it is
	Repeated   bool        `json:"repeated"`
	CanCallOff bool        `json:"canCallOff"`
	StopScore  [2]int      `json:"stopScore"` // the final score if the players stopped now
	Left       [2]int64    `json:"left"`      // milliseconds, when this was sent
	Running    bool        `json:"running"`   // the mover's clock
	Paused     bool        `json:"paused"`    // the server cannot store, so nothing moves
	ClaimIn    [2]*int64   `json:"claimIn"`   // for a player who is away, the milliseconds until the other may claim the game
	Watchers   int         `json:"watchers"`
	Offer      *play.Offer `json:"offer"`
	Rematch    string      `json:"rematch,omitempty"` // its room, once there is one
	// ForfeitIn is the milliseconds in which the mover must make their first move of a tournament's game.
	ForfeitIn *int64 `json:"forfeitIn,omitempty"`
}

// Presence is what a room knows beside its game.
type Presence struct {
	Away     [2]*time.Duration // how long each player has been gone, or nil
	Watchers int
	Paused   bool
	Grace    time.Duration // what is left of it
}

// NewRoomMessage tells a room to a browser that has its first so many moves.
func NewRoomMessage(g saved.Game, here Presence, kept int, holder string, words *locale.Catalogue) RoomMessage {
	p, o := g.Position(), g.Outcome()
	view := RoomMessage{
		Type: "room", RoomSummary: newRoomSummary(g, holder), Rules: g.Rules(), Step: g.Step,
		Start: NewPosition(g.PositionAt(0)), Kept: kept, Moves: newAccounts(g.Game.Game, kept, words),
		Position: NewPosition(p), Outcome: newOutcome(o, p.Turn(), words), Gathering: newGathering(p, o), Repeated: g.Circling(), StopScore: g.StopScore(),
		Running: g.Running() && !here.Paused, Paused: here.Paused, Watchers: here.Watchers, Offer: g.Offer, Rematch: g.Rematch,
		CanCallOff: g.CanCallOff(),
	}
	if view.You != nil && *view.You == p.Turn() && view.Stage == saved.Playing {
		view.Options = new(newSpot(g.Game.Game, words)).Options[:]
	}
	if g.AwaitsFirstMove() {
		view.ForfeitIn = new(here.Grace.Milliseconds())
	}
	for side, away := range here.Away {
		if view.Left[side] = g.Left[side].Milliseconds(); away != nil {
			view.ClaimIn[side] = new(max(0, play.ClaimAfter-*away).Milliseconds())
		}
	}
	return view
}

// RefusalMessage says that a command did nothing.
type RefusalMessage struct {
	Type string `json:"type" is:"refusal"`
	Refusal
	Final bool `json:"final"` // the socket is being closed; only "not-found" and "damaged" are not worth trying again
}

// BeatMessage is sent every 10 seconds. A socket that stays silent for much longer is dead.
type BeatMessage struct {
	Type string `json:"type" is:"beat"`
}

// CommandType is what can be done in a room.
type CommandType string

// The commands. The computer answers an offer at once. A move withdraws any offer, and so does declining one's own.
const (
	DoJoin    CommandType = "join"
	DoCancel  CommandType = "cancel"   // the maker closes a room that nobody has joined
	DoCallOff CommandType = "call-off" // either player deletes a game in which they have not both moved
	DoMove    CommandType = "move"     // safe to send again: for an old step it is refused as "stale"
	DoOffer   CommandType = "offer"
	DoAccept  CommandType = "accept"
	DoDecline CommandType = "decline"
	DoResign  CommandType = "resign"
	DoFinish  CommandType = "finish"
	DoClaim   CommandType = "claim"
)

// Command is a browser's message to a room.
type Command struct {
	Type CommandType    `json:"type"`
	Name string         `json:"name,omitempty"`
	Kind play.OfferKind `json:"kind,omitempty"`
	Pit  *int           `json:"pit,omitempty"`
	Step *int           `json:"step,omitempty"`
}
