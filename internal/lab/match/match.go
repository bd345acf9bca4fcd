// Package match referees games between two UCI engines and says which is stronger.
package match

import (
	"context"
	"errors"
	"log"
	"sync"
	"sync/atomic"
	"time"

	"example.com/oware"
)

// Config describes a match.
type Config struct {
	Players [2]Player
	Rules   oware.Rules
	Games   int
	// Openings are played in order, each once from either side, and start
	// again when they run out. There must be at least one.
	Openings [][]oware.Move
	// Seed decides the Seed option of each game, for engines that have one.
	Seed        uint64
	Concurrency int
	// Margin is how far past its time an engine may answer.
	Margin time.Duration
	// Timeout is the wait for any answer that has no time limit.
	Timeout time.Duration
	// SPRT, if set, ends the match as soon as it is decided.
	SPRT *SPRT
	// Log, if set, gets every line that passes to or from an engine.
	Log *log.Logger
	// Warn, if set, is told of an engine that is slow to start, from any goroutine.
	Warn func(string)
}

// Game is a finished game of a match.
type Game struct {
	*oware.Game
	// Number counts from 1. The first player is South in odd games.
	Number int
	// Names are the players' names, first and second.
	Names   [2]string
	Date    time.Time
	Forfeit *Forfeit
}

// player returns which player, 0 or 1, has a side.
func (g Game) player(side oware.Side) int { return (g.Number - 1 + int(side)) % 2 }

// Name returns the name of the player who has a side.
func (g Game) Name(side oware.Side) string { return g.Names[g.player(side)] }

var errDecided = errors.New("the test is decided")

// Run plays a match, and calls report on this goroutine after each game. The
// tally holds the games finished, whatever the error, and no engine is left running.
func Run(ctx context.Context, config Config, report func(Game, Tally) error) (Tally, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	finished := make(chan Game)
	var started atomic.Int64
	var tables sync.WaitGroup
	for i := range min(config.Concurrency, config.Games) {
		tables.Go(func() {
			t := newTable(&config, i+1)
			defer t.close()
			for n := int(started.Add(1)); n <= config.Games; n = int(started.Add(1)) {
				game, err := t.play(ctx, n)
				if err != nil {
					cancel(err)
					return
				}
				finished <- game
			}
		})
	}
	go func() {
		tables.Wait()
		close(finished)
	}()

	var tally Tally
	var verdict error // why games that end from now on do not count
	for game := range finished {
		if verdict != nil {
			continue
		}
		tally.add(game)
		verdict = report(game, tally)
		if verdict == nil && config.SPRT != nil && config.SPRT.Verdict(tally) != undecided {
			verdict = errDecided
		}
		if verdict != nil {
			cancel(verdict)
		}
	}
	if err := context.Cause(ctx); !errors.Is(err, errDecided) {
		return tally, err
	}
	return tally, nil
}
