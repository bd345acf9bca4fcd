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
	Names     [2]string    `json:"names"` // whatever the players typed; they may be empty
	Clock     *TimeControl `json:"clock"`
	Left      [2]int64     `json:"left"`    // milliseconds, at the last change
	Running   bool         `json:"running"` // the mover's clock
	MoveCount int          `json:"moveCount"`
	Position  Position     `json:"position"`
	Outcome   Outcome      `json:"outcome"`
	Gathering []Gathered   `json:"gathering"` // takes the position to the outcome's score
	Updated   time.Time    `json:"updated"`
	Room      *RoomSummary `json:"room,omitempty"` // for a game that is played at /room/ID
	// Rung is the strength of Match me in tenths of a level, and NextRung is where the result moves it.
	Rung     int `json:"rung,omitempty"`
	NextRung int `json:"nextRung,omitempty"`
}

// NewGameSummary sums a game up for the browser that holder names.
func NewGameSummary(g saved.Game, holder string, words *locale.Catalogue) GameSummary {
	view := GameSummary{
		ID: g.ID, Rules: g.Rules(), Levels: g.Levels(), Clock: newTimeControl(g.Clock), Running: g.Running(), MoveCount: g.Len(),
		Position: NewPosition(g.Position()), Outcome: newOutcome(g.Outcome(), g.Turn(), words), Gathering: newGathering(g.Position(), g.Outcome()), Updated: g.Updated.UTC(),
		Rung: int(g.Rung), NextRung: int(g.NextRung()),
	}
	for side, seat := range g.Seats {
		// Rounded up, so that a charge of all that is left makes the flag fall.
		view.Names[side], view.Left[side] = seat.Name, (g.Left[side] + time.Millisecond - 1).Milliseconds()
	}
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
	Names    *[2]string      `json:"names,omitempty"` // the computer's is ignored
	Clock    *TimeControl    `json:"clock,omitempty"`
	Rung     int             `json:"rung,omitempty"` // in tenths of a level; it takes the place of the computer's level
}

// Begin seats the players.
func (s GameSetup) Begin(seed uint64) (play.Game, error) {
	seats, clock := s.Levels.Seats(), s.Clock.Clock()
	if s.Names != nil {
		seats = s.Levels.Named(s.Names[:]...)
	}
	g, err := play.New(oware.NewGameFrom(startOf(s.Position), play.RulesFor(s.Rules, clock)), seats, clock, seed)
	if err == nil {
		g, err = g.OnRung(play.Rung(s.Rung))
	}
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
	ActCharge ActionType = "charge" // only the elapsed time, which may make the flag fall
)

// Action changes a game. One for an earlier revision, as when it is sent twice or from a tab left behind, does nothing.
type Action struct {
	Named
	Type     ActionType  `json:"type"`
	Revision *int        `json:"revision"`
	Pit      *int        `json:"pit,omitempty"`
	Side     *oware.Side `json:"side,omitempty"`  // which of two people resigns
	Brief    bool        `json:"brief,omitempty"` // asks for only the new moves
	// Elapsed is the milliseconds for which a person's clock has been shown running since that revision.
	Elapsed int64 `json:"elapsed,omitempty"`
}

// Spent is the time that the action takes from the mover. The computer pays only for its own thought.
func (a Action) Spent(g play.Game) time.Duration {
	if !g.Running() || !g.PersonToMove() {
		return 0
	}
	return time.Duration(min(a.Elapsed, g.Left[g.Turn()].Milliseconds()+1)) * time.Millisecond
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
	// Reason is what to look for, in a sentence that does not name the pit.
	Reason string `json:"reason,omitempty"`
}
