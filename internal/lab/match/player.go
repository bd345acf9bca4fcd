package match

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/oware/internal/uci"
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
	client *uci.Client
}

// patiently bounds a wait that has no time limit of its own.
func (s *seat) patiently(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, s.config.Timeout, &Forfeit{Fault: Hang, Detail: fmt.Sprintf("no answer in %v", s.config.Timeout)})
}

func (s *seat) start(ctx context.Context) (err error) {
	if s.client != nil {
		return nil
	}
	ctx, cancel := s.patiently(ctx)
	defer cancel()
	if s.client, err = uci.Start(ctx, s.Command); err != nil {
		return err
	}
	for _, o := range []Option{{"OwnBook", "false"}, {"Ponder", "false"}, {"Rules", s.config.Rules.String()}} {
		if err := s.suggest(ctx, o); err != nil {
			return err
		}
	}
	for _, o := range s.Options {
		if !s.client.Offers(o.Name) {
			return fmt.Errorf("it has no option %q", o.Name)
		}
		if err := s.client.SetOption(ctx, o.Name, o.Value); err != nil {
			return fmt.Errorf("setting %s: %w", o.Name, err)
		}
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

func (s *seat) name() string {
	switch {
	case s.Name != "":
		return s.Name
	case s.client.Name != "":
		return fmt.Sprintf("%.60s", printable(s.client.Name))
	}
	return filepath.Base(s.Command[0])
}
