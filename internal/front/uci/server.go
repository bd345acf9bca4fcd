// Package uci speaks the engine protocol in the dialect of Aualé and Aalina:
// Serve is the engine's end, and Client drives another program.
package uci

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/oware"
)

// server is the state that commands change. Only the reading goroutine uses it.
type server struct {
	out      *output
	searcher *searcher
	settings settings
	// gameID is drawn afresh whenever the hash should be cleared, and seeds the
	// levels unless the Seed option does.
	gameID uint64
	setup  setup
	// refused is why the last position command could not be read.
	refused error
}

// Serve answers commands until quit or the end of the input, where it lets a
// search that has a limit finish. It fails only if reading or writing does.
// Endgame tables are looked for in tablesDir unless an option says otherwise.
func Serve(in io.Reader, out io.Writer, tablesDir string) error {
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	s := &server{
		out:      &output{w: out, fail: cancel},
		settings: defaults,
		gameID:   rand.Uint64(),
		setup:    setup{start: oware.Start()},
	}
	s.searcher = &searcher{out: s.out, defaultTables: tablesDir}
	for line, err := range lines(in) {
		switch {
		case errors.Is(err, errLongLine):
			s.out.note("%v", err)
			if strings.HasPrefix(strings.TrimSpace(line), "position") {
				s.refused = err
			}
			continue
		case err != nil:
			cancel(err)
		}
		if ctx.Err() != nil || !s.handle(ctx, line) {
			break
		}
	}
	s.searcher.stopEndless()
	s.searcher.running.Wait()
	return context.Cause(ctx)
}

var commands = strings.Fields("uci isready setoption ucinewgame position go stop ponderhit quit debug register")

// handle carries out one line, and reports whether to read on.
func (s *server) handle(ctx context.Context, line string) bool {
	// Windows shells put a byte-order mark before piped text.
	words := strings.Fields(strings.TrimPrefix(line, "\ufeff"))
	if len(words) == 0 {
		return true
	}
	// The protocol has unknown words skipped, and the rest of the line read.
	first := max(0, slices.IndexFunc(words, func(word string) bool { return slices.Contains(commands, word) }))
	if first > 0 {
		s.out.note("skipped the unknown %.40q", strings.Join(words[:first], " "))
	}
	switch command, args := words[first], words[first+1:]; command {
	case "uci":
		s.identify()
	case "isready":
		s.searcher.warmUp(s.settings, s.gameID)
		s.out.line("readyok")
	case "setoption":
		s.setOption(args)
	case "ucinewgame":
		s.gameID, s.setup, s.refused = rand.Uint64(), setup{start: oware.Start()}, nil
		s.searcher.warmUp(s.settings, s.gameID)
	case "position":
		s.setPosition(args)
	case "go":
		s.startSearch(ctx, args)
	case "ponderhit":
		if j := s.searcher.latest(); j != nil {
			j.hit()
		}
	case "stop":
		s.searcher.stopAll()
	case "quit":
		s.searcher.stopAll()
		return false
	case "debug", "register":
	default:
		s.out.note("unknown command %.40q: there are %s", command, strings.Join(commands, ", "))
	}
	return true
}

func (s *server) identify() {
	s.out.line("id name Oware")
	s.out.line("id author the Oware project")
	for _, o := range options() {
		s.out.line("option name %s type %s", o.name, o.declaration)
	}
	s.out.line("uciok")
}

func (s *server) setOption(args []string) {
	rules := s.settings.rules
	if err := s.settings.set(args); err != nil {
		s.out.note("setoption: %v", err)
	}
	if s.settings.rules != rules {
		s.gameID = rand.Uint64()
	}
}

func (s *server) setPosition(args []string) {
	s.setup, s.refused = parseSetup(args)
	if _, err := s.game(); err != nil {
		s.out.note("position: %v", err)
	}
}

func (s *server) game() (*oware.Game, error) {
	if s.refused != nil {
		return nil, s.refused
	}
	return s.setup.game(s.settings.rules)
}

func (s *server) startSearch(ctx context.Context, args []string) {
	s.searcher.stopEndless()
	j := &job{settings: s.settings, gameID: s.gameID}
	var err error
	if j.game, err = s.game(); err != nil {
		s.out.note("go: there is no position to search: %v", err)
	} else {
		if j.game.Rules() != s.settings.rules {
			s.out.note("the moves go on past the end of a game of %v, so the rules are %v", s.settings.rules, j.game.Rules())
		}
		if j.request, err = parseRequest(args, j.game); err != nil {
			s.out.note("go: %v", err)
		}
		s.settings.keepBack(j.limits.Clock)
	}
	s.searcher.submit(ctx, j)
}
