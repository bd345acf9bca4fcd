package server

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"rsc.io/qr"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/room"
	"example.com/oware/internal/store"
)

const (
	lobbySize = 100
	// A listed game that has not stirred for this long is no longer worth showing.
	lobbyAge = 2 * time.Hour
)

func (s *Server) routeRooms(mux *http.ServeMux) {
	s.handle(mux, "POST /api/rooms", s.createRoom)
	s.handle(mux, "GET /api/rooms", s.lobby)
	s.handle(mux, "GET /api/rooms/{id}/invitation", s.invitation)
	mux.HandleFunc("GET /api/rooms/{id}/socket", s.socket)
	s.handle(mux, "GET /healthz", func(r *request) (any, error) {
		return map[string]any{"status": "ok", "rooms": s.hall.Loaded(), "connections": s.limits.connections()}, s.store.Check(r.Context())
	})
}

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

func (s *Server) createRoom(r *request) (any, error) {
	var wanted struct {
		Rules  *oware.Rules
		Side   *oware.Side
		Clock  clockView
		Name   string
		Level  int
		Listed bool
	}
	if err := r.decode(&wanted); err != nil {
		return nil, err
	}
	if !s.limits.mayCreate(r.Request) {
		return nil, errTooFast
	}
	setup := room.Setup{
		Rules: oware.Traditional, Side: oware.Side(rand.IntN(2)), Name: wanted.Name, Level: wanted.Level, Listed: wanted.Listed,
		Clock: room.Clock{Initial: time.Duration(wanted.Clock.Initial) * time.Second, Increment: time.Duration(wanted.Clock.Increment) * time.Second},
	}
	if wanted.Rules != nil {
		setup.Rules = *wanted.Rules
	} else if setup.Clock.Initial > 0 {
		setup.Rules = oware.Abapa
	}
	if wanted.Side != nil {
		setup.Side = *wanted.Side
	}
	id, err := s.hall.Create(r.Context(), r.owner(), setup)
	return map[string]string{"id": id}, err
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

func (s *Server) lobby(r *request) (any, error) {
	games, err := s.store.Lobby(r.Context(), time.Now().Add(-lobbyAge), lobbySize)
	return map[string]any{"games": newGameSummaries(games, r)}, err
}

// invitation gives a room's link as another device should use it, and its QR code.
func (s *Server) invitation(r *request) (any, error) {
	g, err := s.store.Room(r.Context(), r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	base := url.URL{Scheme: "http", Host: r.Host}
	if isHTTPS(r.Request) {
		base.Scheme = "https"
	}
	address, _ := netip.ParseAddr(base.Hostname())
	link, local := base.String(), address.IsLoopback() || base.Hostname() == "localhost"
	if local && s.publicURL != "" {
		link, local = strings.TrimSuffix(s.publicURL, "/"), false
	}
	link += "/room/" + g.ID
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return nil, errBadRequest
	}
	var path strings.Builder
	for i := range code.Size * code.Size {
		if x, y := i%code.Size, i/code.Size; code.Black(x, y) {
			fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
		}
	}
	return map[string]any{"link": link, "localOnly": local, "qr": map[string]any{"size": code.Size, "path": path.String()}}, nil
}

// computer plays for the hall with the server's engines.
type computer struct{ *Server }

func (c computer) Move(ctx context.Context, game *oware.Game, level engine.Level, seed uint64, clock *engine.Clock) (move oware.Move, thought time.Duration, err error) {
	if level == engine.MaxLevel {
		if known, ok := engine.ChooseFromBook(game, seed); ok {
			return known.Move, 0, nil
		}
	}
	limits := engine.Limits{Tables: c.tables.For(game.Rules())}
	if clock != nil {
		// A long clock is no reason to keep a person, or the other games, waiting.
		limits.Clock, limits.Time = clock, time.Second
	}
	err = c.engines.forLevel(level).use(ctx, func(ctx context.Context, e *engine.Engine) (err error) {
		start := time.Now()
		move, err = e.BestMove(ctx, game, level, seed, limits)
		thought = time.Since(start)
		return err
	})
	return move, thought, err
}

func (c computer) AcceptsStop(ctx context.Context, game *oware.Game, side oware.Side) (agrees bool, err error) {
	err = c.engines.quick.use(ctx, func(ctx context.Context, e *engine.Engine) error {
		agrees = e.AcceptsStop(ctx, game, side)
		return nil
	})
	return agrees, err
}
