// Package server serves the browser app, and carries its requests to package api.
// It has HTTP, sockets, cookies and limits, and nothing of the game.
package server

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/director"
	"example.com/oware/internal/club/office"
	"example.com/oware/internal/club/room"
	"example.com/oware/internal/disk/store"
	"example.com/oware/internal/locale"
)

// Config is what a server needs.
type Config struct {
	Store  *store.Store
	Files  fs.FS        // the app
	Core   fs.FS        // what lets the app work offline, or nil
	Hosts  []string     // the names that it answers to, beside localhost and any IP address
	Tables think.Tables // nil for none
	// PublicURL, if not empty, is how other devices reach it.
	PublicURL string
	// Origins are the addresses of its own pages, whatever Host a proxy sends.
	Origins []string
	// Network, if not nil, can be let in by the person who has its key.
	Network *Network
	Log     *slog.Logger
}

// Server is the app's http.Handler.
type Server struct {
	http.Handler
	core      *api.Core
	store     *store.Store
	hall      *room.Hall
	director  *director.Director
	words     map[locale.Language]*locale.Catalogue
	limits    *limits
	door      door
	log       *slog.Logger
	publicURL string
	origins   []string
	refusals  rate.Sometimes
	// serving ends when the server stops, which net/http does not tell a socket.
	serving context.Context
	stop    context.CancelFunc
}

// New returns a server.
func New(c Config) (*Server, error) {
	thinker := think.New(think.Options{Tables: c.Tables})
	hall := room.NewHall(c.Store, func(opponent string) play.Computer { return thinker.For(opponent) }, c.Log)
	s := &Server{
		core: &api.Core{Store: c.Store, Library: library.New(c.Store, c.Store), Thinker: thinker, Rooms: hall, Log: c.Log, WasDeleted: c.Store.WasDeleted}, store: c.Store, hall: hall,
		director: director.New(c.Store, hall, c.Log),
		words:    map[locale.Language]*locale.Catalogue{}, limits: newLimits(), log: c.Log, publicURL: c.PublicURL,
		refusals: rate.Sometimes{First: 3, Interval: time.Minute},
	}
	for _, address := range c.Origins {
		if origin := originOf(address); origin != "" {
			s.origins = append(s.origins, origin)
		}
	}
	hall.Organise(s.director)
	s.serving, s.stop = context.WithCancel(context.Background())
	for _, lang := range locale.Languages() {
		words, err := locale.Load(lang)
		if err != nil {
			return nil, err
		}
		s.words[lang] = words
	}
	mux := http.NewServeMux()
	if err := s.routeFiles(mux, c.Files, c.Core); err != nil {
		return nil, err
	}
	for _, op := range api.Operations {
		mux.Handle(op.Route, s.carry(op))
	}
	clubs := &office.Office{Store: c.Store, Hall: hall, Director: s.director}
	if c.Network != nil {
		s.door.network, s.door.server, clubs.Door = *c.Network, s, &s.door
	}
	for _, op := range clubs.Operations() {
		mux.Handle(op.Route, s.carry(op.Operation))
	}
	mux.HandleFunc("GET /api/rooms/{id}/socket", s.socket)
	mux.HandleFunc("GET /healthz", s.health)
	mux.HandleFunc("GET /api/", func(w http.ResponseWriter, r *http.Request) { s.answerTo(w, r).refuse(wire.ErrNotFound) })
	s.Handler = s.guard(mux, c.Hosts)
	return s, nil
}

// healthTime is how long the disk may take before the server counts as unwell.
const healthTime = time.Second

// Health is also how the command tells that a busy port is Oware's.
type Health struct {
	Status      string `json:"status"`
	Rooms       int    `json:"rooms"`
	Connections int    `json:"connections"`
}

func (s *Server) health(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), healthTime)
	defer cancel()
	if err := s.store.Check(ctx); err != nil {
		s.answerTo(w, r).refuse(err)
	} else {
		s.answerTo(w, r).send(Health{"ok", s.hall.Loaded(), s.limits.connections()})
	}
}

// withoutHandshakes drops net/http's line for each failed handshake: scanners would fill the log, and it names addresses.
type withoutHandshakes struct{ slog.Handler }

func (h withoutHandshakes) Handle(ctx context.Context, r slog.Record) error {
	if strings.HasPrefix(r.Message, "http: TLS handshake error") {
		return nil
	}
	return h.Handler.Handle(ctx, r)
}

func (s *Server) newHTTP() *http.Server {
	return &http.Server{
		Handler:           s,
		ErrorLog:          slog.NewLogLogger(withoutHandshakes{s.log.Handler()}, slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      requestTime + 10*time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
}

const shutdownGrace = 5 * time.Second

// Serve answers requests until ctx ends. That stops every search, clock and
// socket, and changes already under way are finished.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	web := s.newHTTP()
	defer s.door.Shut()
	go s.hall.Sweep()
	go s.director.Run(s.serving)
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.hall.Close()
	s.core.Thinker.Stop()
	s.stop()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := web.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return web.Close()
}
