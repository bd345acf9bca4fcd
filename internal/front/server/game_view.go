package server

import (
	"time"

	"example.com/oware"
	"example.com/oware/internal/club/room"
	"example.com/oware/internal/disk/store"
)

// These are the types of web/src/api/types.ts, which explains their fields.

type gameSummary struct {
	ID        string       `json:"id"`
	Rules     oware.Rules  `json:"rules"`
	Levels    [2]int       `json:"levels"`
	MoveCount int          `json:"moveCount"`
	Position  position     `json:"position"`
	Outcome   outcome      `json:"outcome"`
	Updated   time.Time    `json:"updated"`
	Room      *roomSummary `json:"room,omitempty"`
}

func newGameSummary(g *store.Game, r *request) gameSummary {
	p := g.Position()
	view := gameSummary{g.ID, g.Rules(), g.Levels, g.Len(), newPosition(p), newOutcome(g.Outcome(), p.Turn(), r.words), g.Updated.UTC(), nil}
	if state, err := room.StateOf(g); err == nil {
		view.Room = newRoomSummary(g, state, r.owner())
	}
	return view
}

func newGameSummaries(games []*store.Game, r *request) []gameSummary {
	views := make([]gameSummary, len(games))
	for i, g := range games {
		views[i] = newGameSummary(g, r)
	}
	return views
}

type gameView struct {
	gameSummary
	Revision       int       `json:"revision"`
	Start          position  `json:"start"`
	Moves          []account `json:"moves"`
	Now            spot      `json:"now"`
	Repeated       bool      `json:"repeated"`
	ComputerOffers bool      `json:"computerOffers"`
	ComputerToMove bool      `json:"computerToMove"`
	CanUndo        bool      `json:"canUndo"`
	CanFinish      bool      `json:"canFinish"`
	Stale          bool      `json:"stale,omitempty"`
	Declined       string    `json:"declined,omitempty"`
}

func newGameView(g *store.Game, r *request) gameView {
	words := r.words
	seats, open := room.Seats(g.Levels), !g.Outcome().Over()
	return gameView{
		gameSummary: newGameSummary(g, r), Revision: g.Revision, Start: newPosition(g.PositionAt(0)),
		Moves: newAccounts(g.Game, 0, words), Now: newSpot(g.Game, words), Repeated: open && g.Repeated(),
		ComputerOffers: seats.ComputerOffersToStop(g.Game), ComputerToMove: seats.ComputerToMove(g.Game),
		CanUndo: seats.Undo(g.Clone()), CanFinish: open && g.Outcome().Winner != "",
	}
}
