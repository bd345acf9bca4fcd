package server

import (
	"math/rand/v2"
	"net/http"
	"time"

	"example.com/oware"
	"example.com/oware/internal/club/room"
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
		Address: addressOf(r.Request),
		Clock:   room.Clock{Initial: time.Duration(wanted.Clock.Initial) * time.Second, Increment: time.Duration(wanted.Clock.Increment) * time.Second},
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

func (s *Server) lobby(r *request) (any, error) {
	games, err := s.store.Lobby(r.Context(), time.Now().Add(-lobbyAge), lobbySize)
	return map[string]any{"games": newGameSummaries(games, r)}, err
}
