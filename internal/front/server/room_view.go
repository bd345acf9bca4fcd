package server

import (
	"time"

	"example.com/oware"
	"example.com/oware/internal/club/room"
	"example.com/oware/internal/disk/store"
)

// These are the types of web/src/api/room.ts and types.ts, which explain their fields.

// clockView is a time control, in seconds.
type clockView struct {
	Initial   int32 `json:"initial"`
	Increment int32 `json:"increment"`
}

func newClockView(c room.Clock) *clockView {
	if c.Initial == 0 {
		return nil
	}
	return &clockView{int32(c.Initial / time.Second), int32(c.Increment / time.Second)}
}

type seatView struct {
	Name  string `json:"name"`
	Level int    `json:"level"`
	Free  bool   `json:"free"`
}

// roomSummary is what anybody with a room's link may know of it.
type roomSummary struct {
	Seats [2]seatView `json:"seats"`
	Clock *clockView  `json:"clock"`
	Stage store.Stage `json:"stage"`
	You   *oware.Side `json:"you"`
}

func newRoomSummary(g *store.Game, state room.State, holder string) *roomSummary {
	view := &roomSummary{Clock: newClockView(state.Clock), Stage: g.Stage}
	for side, seat := range state.Seats {
		view.Seats[side] = seatView{seat.Name, seat.Level, seat.Free()}
	}
	if side, seated := state.SideOf(holder); seated {
		view.You = &side
	}
	return view
}

type roomView struct {
	Type string `json:"type"`
	*roomSummary
	Rules     oware.Rules `json:"rules"`
	Step      int         `json:"step"`
	Start     position    `json:"start"`
	Kept      int         `json:"kept"`
	Moves     []account   `json:"moves"`
	Position  position    `json:"position"`
	Outcome   outcome     `json:"outcome"`
	Gathering []haul      `json:"gathering"`
	Options   []option    `json:"options,omitempty"`
	Repeated  bool        `json:"repeated"`
	Left      [2]int64    `json:"left"`
	Running   bool        `json:"running"`
	ClaimIn   [2]*int64   `json:"claimIn"`
	Watchers  int         `json:"watchers"`
	Offer     *room.Offer `json:"offer"`
	Rematch   string      `json:"rematch,omitempty"`
}

// view has only the moves that the browser lacks, and the options only for the mover.
func (c *connection) view(s room.Snapshot) roomView {
	g, moves := s.Game, s.Game.Moves()
	p, o := g.Position(), g.Outcome()
	view := roomView{
		Type: "room", roomSummary: newRoomSummary(g, s.State, c.holder), Rules: g.Rules(), Step: s.Step,
		Start:    newPosition(g.PositionAt(0)),
		Position: newPosition(p), Outcome: newOutcome(o, p.Turn(), c.words), Gathering: newGathering(p, o), Repeated: !o.Over() && g.Repeated(),
		Running: s.Running, Watchers: s.Watchers, Offer: s.Offer, Rematch: s.Rematch,
	}
	for view.Kept < min(len(moves), len(c.sent)) && moves[view.Kept] == c.sent[view.Kept] {
		view.Kept++
	}
	view.Moves = newAccounts(g.Game, view.Kept, c.words)
	c.sent = moves
	if s.Seated && s.Side == p.Turn() && g.Stage == store.Playing {
		view.Options = new(newSpot(g.Game, c.words)).Options[:]
	}
	for side, away := range s.Away {
		if view.Left[side] = s.Left[side].Milliseconds(); away != nil {
			view.ClaimIn[side] = new(max(0, room.ClaimAfter-*away).Milliseconds())
		}
	}
	return view
}
