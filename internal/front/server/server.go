// Package server serves the browser app and its JSON API.
//
// The app knows no rules. Each answer holds the legal moves, their accounts and
// their sentences, in the language of the request.
package server

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"time"

	"example.com/oware/internal/club/room"
	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/disk/store"
	"example.com/oware/internal/locale"
)

// Config is what a server needs.
type Config struct {
	Store  *store.Store
	Files  fs.FS        // the app
	Hosts  []string     // the names that it answers to, beside localhost and any IP address
	Tables *home.Tables // nil for none
	// PublicURL, if not empty, is how other devices reach it.
	PublicURL string
	Log       *slog.Logger
}

// Server is the app's http.Handler.
type Server struct {
	http.Handler
	store     *store.Store
	tables    *home.Tables
	log       *slog.Logger
	words     map[locale.Language]*locale.Catalogue
	engines   *engines
	hall      *room.Hall
	limits    *limits
	publicURL string
}

// New returns a server.
func New(c Config) (*Server, error) {
	s := &Server{store: c.Store, log: c.Log, tables: c.Tables, words: map[locale.Language]*locale.Catalogue{}, engines: newEngines()}
	s.hall, s.limits, s.publicURL = room.NewHall(c.Store, computer{s}, c.Log), newLimits(), c.PublicURL
	for _, lang := range locale.Languages() {
		words, err := locale.Load(lang)
		if err != nil {
			return nil, err
		}
		s.words[lang] = words
	}
	mux := http.NewServeMux()
	if err := s.routeFiles(mux, c.Files); err != nil {
		return nil, err
	}
	s.routeGames(mux)
	s.routeRooms(mux)
	s.routeLearning(mux)
	s.routeAnalysis(mux)
	s.routePuzzles(mux)
	s.handle(mux, "POST /api/line", showLine)
	s.handleUpTo(maxStudyBody, mux, "POST /api/review", s.review)
	s.handle(mux, "GET /healthz", s.health)
	s.handle(mux, "GET /api/", func(*request) (any, error) { return nil, errNotFound })
	s.Handler = s.guard(mux, c.Hosts)
	return s, nil
}

// health is also how the command tells that a busy port is Oware's, by "status" and "rooms".
func (s *Server) health(r *request) (any, error) {
	return map[string]any{"status": "ok", "rooms": s.hall.Loaded(), "connections": s.limits.connections()}, s.store.Check(r.Context())
}

const shutdownGrace = 5 * time.Second

// Serve answers requests until ctx ends. That stops every search, clock and
// socket, and changes already under way are finished.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	web := &http.Server{
		Handler:           s,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      requestTime + 10*time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	go s.hall.Sweep()
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.hall.Close()
	s.engines.stop()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := web.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return web.Close()
}
