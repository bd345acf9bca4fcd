// Package engine chooses and scores oware moves.
//
// It knows a game's history and rule set, so it sees a repetition coming and
// what that would score. Under oware.Traditional it takes a repetition for an
// agreement to stop, and plays for the margin once 25 seeds settle the winner.
package engine

import (
	"context"
	"errors"
	"time"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/core/search"
)

const defaultHashMB = 16

// Options size an engine. A zero field takes its default, and one beyond 32 GB
// or 256 threads is taken for that.
type Options struct {
	HashMB  int // the memory for what searches have found; 16 by default
	Threads int // 1 by default, each with 2 MB of its own; with more, searches are not repeatable
}

// Limits end a search at the first one reached. A zero field sets no limit.
type Limits struct {
	Depth int
	Nodes uint64
	Time  time.Duration
	Clock *Clock
	// Lines is how many of the best moves Analyse scores; 0 is all of them.
	Lines int
	// Moves, if not empty, are the only moves considered.
	Moves []oware.Move
	// Tables, if not nil, are endgame tables for the search to use. Levels below
	// MaxLevel never do.
	Tables *endgame.Tables
}

// Clock is the mover's clock, of which the engine spends a fitting share.
type Clock struct {
	Remaining, Increment time.Duration
	MovesToGo            int // until more time is added; 0 if never
}

// Engine searches games. Its methods are safe for concurrent use, and run one at a time.
type Engine struct {
	options Options

	busy chan struct{} // a lock that a caller can stop waiting for
	// Each is made when first needed. Levels below the top have their own, so
	// that neither the options nor earlier searches change their moves.
	full, levelled *search.Searcher
}

// New returns an engine. It takes its memory at the first search or Reset.
func New(options Options) *Engine {
	if options.HashMB <= 0 {
		options.HashMB = defaultHashMB
	}
	options = Options{min(options.HashMB, search.MaxHashMB), max(1, min(options.Threads, search.MaxThreads))}
	return &Engine{options: options, busy: make(chan struct{}, 1)}
}

// acquire waits for the engine to be free. It fails only if ctx ends meanwhile.
func (e *Engine) acquire(ctx context.Context) error {
	select {
	case e.busy <- struct{}{}:
		return nil
	default:
	}
	select {
	case e.busy <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (e *Engine) release() { <-e.busy }

// Reset forgets all earlier searches, and readies the engine for the next.
func (e *Engine) Reset() {
	e.busy <- struct{}{}
	defer e.release()
	e.searcher().Clear()
}

func (e *Engine) searcher() *search.Searcher {
	if e.full == nil {
		e.full = search.New(nnet.Embedded(), e.options.HashMB<<20, e.options.Threads)
	}
	return e.full
}

// Analyse scores a game's moves until a limit is reached, the result is forced
// or ctx ends, and returns the best that it has found. If progress is not nil,
// it is called after each depth searched, and must not
// call the engine. The error is oware.ErrGameOver, or says what is wrong with the
// limits, or is that of ctx if it ended while another search held the engine.
func (e *Engine) Analyse(ctx context.Context, game *oware.Game, limits Limits, progress func(Analysis)) (Analysis, error) {
	bounds, err := limits.forSearch(game)
	if err != nil {
		return Analysis{}, err
	}
	if err := e.acquire(ctx); err != nil {
		return Analysis{}, err
	}
	defer e.release()
	objective := search.ObjectiveOf(game)
	var report func(search.Result)
	if progress != nil {
		report = func(r search.Result) { progress(newAnalysis(r, game, objective)) }
	}
	return newAnalysis(e.searcher().Search(ctx, game, objective, bounds, report), game, objective), nil
}

// forSearch checks that a game can be searched within the limits.
func (l Limits) forSearch(game *oware.Game) (search.Limits, error) {
	if game.Outcome().Over() {
		return search.Limits{}, oware.ErrGameOver
	}
	if l.Depth < 0 || l.Time < 0 || l.Lines < 0 {
		return search.Limits{}, errors.New("a search's depth, time and lines cannot be negative")
	}
	for _, m := range l.Moves {
		if err := game.Check(m); err != nil {
			return search.Limits{}, err
		}
	}
	return search.Limits{
		Depth: l.Depth, Nodes: l.Nodes, Time: l.Time, Clock: (*search.Clock)(l.Clock), Lines: l.Lines, Moves: l.Moves, Tables: l.Tables,
	}, nil
}
