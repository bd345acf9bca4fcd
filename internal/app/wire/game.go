package wire

import (
	"io"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/locale"
)

// Nothing is a request or an answer with no fields.
type Nothing struct{}

// Named asks for one thing.
type Named struct {
	ID string `json:"id" in:"path"`
}

// File is an answer to be saved. It is written as it is sent.
type File struct {
	Name  string
	Write func(io.Writer) error
}

// GameSummary is a game in a list.
type GameSummary struct {
	ID        string       `json:"id"`
	Rules     oware.Rules  `json:"rules"`
	Levels    play.Levels  `json:"levels"`
	MoveCount int          `json:"moveCount"`
	Position  Position     `json:"position"`
	Outcome   Outcome      `json:"outcome"`
	Gathering []Gathered   `json:"gathering"` // takes the position to the outcome's score
	Updated   time.Time    `json:"updated"`
	Room      *RoomSummary `json:"room,omitempty"` // for a game that is played at /room/ID
}

// NewGameSummary sums a game up for the browser that holder names.
func NewGameSummary(g saved.Game, holder string, words *locale.Catalogue) GameSummary {
	view := GameSummary{g.ID, g.Rules(), g.Levels(), g.Len(), newPosition(g.Position()), newOutcome(g.Outcome(), g.Turn(), words), newGathering(g.Position(), g.Outcome()), g.Updated.UTC(), nil}
	if g.InRoom {
		view.Room = new(newRoomSummary(g, holder))
	}
	return view
}

// PageRequest asks for the games after so many.
type PageRequest struct {
	Skip int `json:"skip,omitempty" in:"query"`
}

// GameList is a page of a browser's games, the last played first.
type GameList struct {
	Games   []GameSummary `json:"games"`
	Damaged []DamagedGame `json:"damaged"` // these count towards the page too
	More    bool          `json:"more"`
}

// DamagedGame is a stored game that cannot be read. It can still be deleted.
type DamagedGame struct {
	ID      string    `json:"id"`
	Updated time.Time `json:"updated"`
}

// GameSetup asks for a game at one device.
type GameSetup struct {
	Rules    *oware.Rules    `json:"rules,omitempty"`
	Levels   play.Levels     `json:"levels"` // at least one side is a person
	Position *oware.Position `json:"position,omitempty"`
}

// Begin seats the players.
func (s GameSetup) Begin(seed uint64) (play.Game, error) {
	g, err := play.New(oware.NewGameFrom(startOf(s.Position), play.RulesFor(s.Rules, play.Clock{})), s.Levels.Seats(), play.Clock{}, seed)
	if err != nil || g.People() == 0 {
		return g, ErrBadRequest
	}
	return g, nil
}

// Game is a game at one device.
type Game struct {
	GameSummary
	Line
	Revision       int    `json:"revision"`       // grows with every change
	Kept           int    `json:"kept"`           // moves follows so many of the revision acted on
	Repeated       bool   `json:"repeated"`       // the position has occurred before, and the game goes on
	ComputerOffers bool   `json:"computerOffers"` // to stop: "stop" accepts, and a move declines
	ComputerToMove bool   `json:"computerToMove"` // send "reply"
	CanUndo        bool   `json:"canUndo"`
	CanFinish      bool   `json:"canFinish"`
	StopScore      [2]int `json:"stopScore"`          // the final score if the players stopped now
	Stale          bool   `json:"stale,omitempty"`    // the action was for an old revision, and did nothing
	Declined       string `json:"declined,omitempty"` // the computer has turned a "stop" down
}

// NewGame tells a game to a browser that has its first so many moves.
func NewGame(g saved.Game, kept int, holder string, words *locale.Catalogue) Game {
	return Game{
		GameSummary: NewGameSummary(g, holder, words), Line: NewLine(g.Game.Game, kept, words), Revision: g.Revision, Kept: kept,
		Repeated: g.Circling(), ComputerOffers: g.People() == 1 && g.Offers(g.Actor().Other(), play.Stop),
		ComputerToMove: g.ComputerToMove(), CanUndo: g.CanUndo(), CanFinish: g.Settled(), StopScore: g.StopScore(),
	}
}

// ActionType is what can be done in a game at one device.
type ActionType string

// The actions.
const (
	ActMove   ActionType = "move"
	ActReply  ActionType = "reply" // the computer moves; dropping the request stops its search
	ActUndo   ActionType = "undo"
	ActResign ActionType = "resign"
	ActStop   ActionType = "stop" // two people have agreed, or one offers it to the computer or accepts its offer
	ActFinish ActionType = "finish"
)

// Action changes a game. One for an earlier revision, as when it is sent twice or from a tab left behind, does nothing.
type Action struct {
	Named
	Type     ActionType  `json:"type"`
	Revision *int        `json:"revision"`
	Pit      *int        `json:"pit,omitempty"`
	Side     *oware.Side `json:"side,omitempty"`  // which of two people resigns
	Brief    bool        `json:"brief,omitempty"` // asks for only the new moves
}

// MoveOf reads a request's pit.
func MoveOf(pit *int) (oware.Move, error) {
	if pit == nil || *pit < 0 || *pit >= oware.Pits {
		return 0, ErrBadRequest
	}
	return oware.Move(*pit), nil
}

// Hint is the move that the computer would play.
type Hint struct {
	Pit  int    `json:"pit"`
	Text string `json:"text"`
}
