package match

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"example.com/oware/internal/core/board"
	"example.com/oware/internal/front/uci"
)

// Player is an engine and the terms on which it plays.
type Player struct {
	Command []string
	// Name, if set, replaces the engine's own.
	Name    string
	Options []Option
	Limits  Limits
}

// Option is a UCI option and its value.
type Option struct{ Name, Value string }

// Limits bound each search. A zero field is no limit.
type Limits struct {
	Time         time.Duration
	Nodes, Depth int64
	Clock        Clock
}

// Clock is the time for a whole game, and what each move adds to it.
type Clock struct{ Remaining, Increment time.Duration }

// seat is a player's process, which is nil until needed and after a forfeit.
type seat struct {
	Player
	config *Config
	label  string // which engine this is, in the log
	client *uci.Client
}

// slowStart is when to tell of an engine's silence, which a person would not sit out to the timeout.
const slowStart = 5 * time.Second

func (s *seat) log(format string, args ...any) {
	if s.config.Log != nil {
		s.config.Log.Printf("%-6s %s", s.label, printable(fmt.Sprintf(format, args...)))
	}
}

func (s *seat) trace(sent bool, line string) {
	if sent {
		s.log("< %s", line)
	} else {
		s.log("> %s", line)
	}
}

// patiently bounds a wait that has no time limit of its own.
func (s *seat) patiently(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, s.config.Timeout, hang.errorf("no answer in %v", s.config.Timeout))
}

func (s *seat) start(ctx context.Context) (err error) {
	if s.client != nil {
		return nil
	}
	ctx, cancel := s.patiently(ctx)
	defer cancel()
	if s.client, err = s.launch(ctx); err != nil {
		return err
	}
	if err := s.check(); err != nil {
		return err
	}
	for _, o := range []Option{{"OwnBook", "false"}, {"Ponder", "false"}, {"Rules", s.config.Rules.String()}} {
		if err := s.suggest(ctx, o); err != nil {
			return err
		}
	}
	for _, o := range s.Options {
		if err := s.client.SetOption(ctx, o.Name, o.Value); err != nil {
			return fmt.Errorf("setting %s: %w", o.Name, err)
		}
	}
	return nil
}

// launch runs the engine, and adds to a failure its likeliest cure.
func (s *seat) launch(ctx context.Context) (*uci.Client, error) {
	const flush = "an engine must flush its output after each line"
	if s.config.Warn != nil {
		defer time.AfterFunc(slowStart, func() {
			s.config.Warn(fmt.Sprintf("Still waiting for uciok from the %s engine; %s.", s.label, flush))
		}).Stop()
	}
	client, err := uci.Start(ctx, s.Command, s.trace)
	if errors.As(err, new(misconduct)) {
		return nil, fmt.Errorf("%w; %s", err, flush)
	}
	if _, missing := os.Stat(s.Command[0]); missing == nil && errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("%w; for the file in this folder, write ./%s", err, s.Command[0])
	}
	return client, err
}

// check refuses terms under which the match would not measure what was asked.
func (s *seat) check() error {
	rules := s.config.Rules
	for _, o := range s.Options {
		if err := s.client.CheckOption(o.Name, o.Value); err != nil {
			return err
		}
		if strings.EqualFold(o.Name, "Rules") && !strings.EqualFold(o.Value, rules.String()) {
			return fmt.Errorf("%s=%s contradicts the match's rules, %v: use --rules", o.Name, o.Value, rules)
		}
	}
	if s.client.Offers("Rules") {
		return s.client.CheckOption("Rules", rules.String())
	}
	if board.Rules(rules).Set().Moves != (board.MoveRules{}) {
		return fmt.Errorf("it has no Rules option, and %v changes which moves are legal", rules)
	}
	return nil
}

// suggest sets an option if the engine has it and the user has not chosen a value.
func (s *seat) suggest(ctx context.Context, o Option) error {
	chosen := slices.ContainsFunc(s.Options, func(own Option) bool { return strings.EqualFold(own.Name, o.Name) })
	if chosen || !s.client.Offers(o.Name) {
		return nil
	}
	return s.client.SetOption(ctx, o.Name, o.Value)
}

func (s *seat) newGame(ctx context.Context, seed int32) error {
	ctx, cancel := s.patiently(ctx)
	defer cancel()
	if err := s.suggest(ctx, Option{"Seed", strconv.Itoa(int(seed))}); err != nil {
		return err
	}
	return s.client.NewGame(ctx)
}

// name is the one given, or else the engine's own with the options that its rival lacks.
func (s *seat) name(rival Player) string {
	if s.Name != "" {
		return s.Name
	}
	name := filepath.Base(s.Command[0])
	if s.client.Name != "" {
		name = fmt.Sprintf("%.60s", s.client.Name)
	}
	for _, o := range s.Options {
		shared := func(r Option) bool { return strings.EqualFold(r.Name, o.Name) && r.Value == o.Value }
		if !slices.ContainsFunc(rival.Options, shared) {
			name += " " + o.Name + "=" + o.Value
		}
	}
	return printable(name)
}

// printable keeps an engine's text from steering a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return '?'
	}, text)
}
