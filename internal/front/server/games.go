package server

import (
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/club/room"
	"example.com/oware/internal/disk/store"
	"example.com/oware/record"
)

const gamesPerPage = 30

func (s *Server) routeGames(mux *http.ServeMux) {
	s.handle(mux, "GET /api/games", s.listGames)
	s.handle(mux, "POST /api/games", s.createGame)
	s.handle(mux, "GET /api/games/{id}", s.withGame(showGame))
	s.handle(mux, "DELETE /api/games/{id}", s.withGame(s.deleteGame))
	s.handle(mux, "POST /api/games/{id}/actions", s.withGame(atOneDevice(s.act)))
	s.handle(mux, "POST /api/games/{id}/hint", s.withGame(atOneDevice(s.hint)))
	s.handle(mux, "GET /api/games/{id}/record", s.withGame(downloadGame))
	s.handle(mux, "GET /api/export", s.exportGames)
}

// withGame gives a handler the game in the path, if it is this browser's.
func (s *Server) withGame(answer func(*request, *store.Game) (any, error)) func(*request) (any, error) {
	return func(r *request) (any, error) {
		g, err := s.store.Get(r.Context(), r.owner(), r.PathValue("id"))
		if err != nil {
			return nil, err
		}
		return answer(r, g)
	}
}

// atOneDevice keeps a handler from a room's game, which only its room may change and which gets no hints.
func atOneDevice(answer func(*request, *store.Game) (any, error)) func(*request, *store.Game) (any, error) {
	return func(r *request, g *store.Game) (any, error) {
		if g.Room != "" {
			return nil, errNotNow
		}
		return answer(r, g)
	}
}

func showGame(r *request, g *store.Game) (any, error) { return newGameView(g, r), nil }

func (s *Server) listGames(r *request) (any, error) {
	skip, _ := strconv.Atoi(r.URL.Query().Get("skip")) // absent is 0
	games, err := s.store.List(r.Context(), r.owner(), max(0, skip), gamesPerPage+1)
	return map[string]any{"games": newGameSummaries(games[:min(len(games), gamesPerPage)], r), "more": len(games) > gamesPerPage}, err
}

func (s *Server) createGame(r *request) (any, error) {
	wanted := struct {
		Rules    oware.Rules
		Levels   room.Seats
		Position oware.Position
	}{Rules: oware.Traditional, Position: oware.Start()}
	if err := r.decode(&wanted); err != nil {
		return nil, err
	}
	if slices.Min(wanted.Levels[:]) != room.Person || slices.Max(wanted.Levels[:]) > int(engine.MaxLevel) {
		return nil, errBadRequest
	}
	if !s.limits.mayCreate(r.Request) {
		return nil, errTooFast
	}
	g := &store.Game{Game: oware.NewGameFrom(wanted.Position, wanted.Rules), Owner: r.owner(), Levels: wanted.Levels, Seed: rand.Uint64()}
	s.tables.For(g.Rules()) // so that they are ready by the endgame
	if err := s.store.Create(g); err != nil {
		return nil, err
	}
	return showGame(r, g)
}

func (s *Server) deleteGame(r *request, g *store.Game) (any, error) {
	if g.Stage == store.Waiting || g.Stage == store.Playing {
		return nil, errStillOpen
	}
	return struct{}{}, s.store.Delete(r.owner(), g.ID)
}

func recordOf(g *store.Game) *record.Record {
	r := record.New(g.Game)
	r.SetTag("Date", g.Created.Format("2006.01.02"))
	room.Seats(g.Levels).Tag(r)
	if state, err := room.StateOf(g); err == nil {
		state.Tag(r)
	}
	return r
}

func downloadGame(_ *request, g *store.Game) (any, error) {
	return download{g.Created.Format("oware-2006-01-02-1504") + ".ogn", func(w io.Writer) error {
		return record.NewWriter(w, record.OGN).Write(recordOf(g))
	}}, nil
}

func (s *Server) exportGames(r *request) (any, error) {
	games, err := s.store.List(r.Context(), r.owner(), 0, store.MaxGames)
	return download{"oware-games.ogn", func(w io.Writer) error {
		writer := record.NewWriter(w, record.OGN)
		for _, g := range slices.Backward(games) {
			if err := writer.Write(recordOf(g)); err != nil {
				return err
			}
		}
		return nil
	}}, err
}
