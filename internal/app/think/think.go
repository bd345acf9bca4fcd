// Package think is all that is asked of the engine: moves, hints, analysis and
// reviews, with the engines shared fairly among visitors. It does no I/O.
package think

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/review"
	"example.com/oware/internal/core/board"
)

const (
	usualHashMB = 32
	maxCores    = 8
)

// ErrBusy says that this visitor, or everybody, has too much waiting.
var ErrBusy = errors.New("too many searches are waiting")

// Engine is the part of *engine.Engine that is used.
type Engine interface {
	BestMove(context.Context, *oware.Game, engine.Level, uint64, engine.Limits) (oware.Move, error)
	Analyse(context.Context, *oware.Game, engine.Limits, func(engine.Analysis)) (engine.Analysis, error)
	AcceptsStop(context.Context, *oware.Game, oware.Side) bool
}

// Tables finds a rule set's endgame tables, or nil.
type Tables interface {
	// For returns those that are ready, and never waits.
	For(oware.Rules) *endgame.Tables
	// Opened waits for those that exist already, or are only seconds away.
	Opened(oware.Rules) *endgame.Tables
}

// SureSeeds is the size up to which even a phone has tables.
const SureSeeds = 12

// OpenedTables gives nil if ctx ends first, as it may while a device solves them.
func (t *Thinker) OpenedTables(ctx context.Context, rules oware.Rules) *endgame.Tables {
	opened := make(chan *endgame.Tables, 1)
	go func() { opened <- t.tables.Opened(rules) }()
	select {
	case tables := <-opened:
		return tables
	case <-ctx.Done():
		return nil
	}
}

// tablesToShow waits for the tables where they would give the position's own values.
func (t *Thinker) tablesToShow(ctx context.Context, game *oware.Game) *endgame.Tables {
	if board.Board(game.Position()).InPlay() <= SureSeeds {
		return t.OpenedTables(ctx, game.Rules())
	}
	return t.tables.For(game.Rules())
}

type noTables struct{}

func (noTables) For(oware.Rules) *endgame.Tables    { return nil }
func (noTables) Opened(oware.Rules) *endgame.Tables { return nil }

// Options size a Thinker. The zero value suits a server with no tables.
type Options struct {
	Cores  int // the machine's by default, up to 8
	HashMB int // for each engine
	Tables Tables
	// NewEngine, if not nil, makes each engine when it is first needed.
	NewEngine func() Engine
	// Network, if not nil, waits until the engines have their network and book. It is asked before each search.
	Network func(context.Context) error
	// Book, if not nil, waits for the book alone.
	Book func(context.Context) error
}

// Thinker owns the engines. It is safe for concurrent use.
type Thinker struct {
	// Level 10 with hints, and analysis with reviews, each have a pool that leaves a core
	// free, so that neither holds up the other, a low level's move, or two people's game.
	quick, deep, study *pool
	// reviews has one seat, whose holder takes turns in study.
	reviews  *pool
	reviewed *lru.Cache[reviewKey, review.Review]
	judge    func(context.Context, *oware.Game, review.Options) (*review.Review, error)
	tables   Tables
	network  func(context.Context) error
	book     func(context.Context) error
	stop     context.CancelFunc
}

// New returns a Thinker, which takes no memory for an engine until it is needed.
func New(o Options) *Thinker {
	if o.NewEngine == nil {
		o.NewEngine = func() Engine { return engine.New(engine.Options{HashMB: cmp.Or(o.HashMB, usualHashMB)}) }
	}
	if o.Tables == nil {
		o.Tables = noTables{}
	}
	if o.Network == nil {
		o.Network = func(context.Context) error { return nil }
	}
	if o.Book == nil {
		o.Book = func(context.Context) error { return nil }
	}
	cores := cmp.Or(o.Cores, min(runtime.GOMAXPROCS(0), maxCores))
	running, stop := context.WithCancel(context.Background())
	t := &Thinker{
		quick:   newPool(running, cores, o.NewEngine), // these never need their hash tables
		deep:    newPool(running, max(1, cores-1), o.NewEngine),
		reviews: newPool(running, 1, nil),
		judge:   review.Of, tables: o.Tables, network: o.Network, book: o.Book, stop: stop,
	}
	if t.study = t.deep; cores > 1 {
		t.study = newPool(running, cores-1, o.NewEngine)
	}
	t.reviewed, _ = lru.New[reviewKey, review.Review](keptReviews) // fails only for a size below 1
	return t
}

// Stop ends every search, now and later.
func (t *Thinker) Stop() { t.stop() }

// Prepare asks for a rule set's tables, so that they are ready by the endgame.
func (t *Thinker) Prepare(rules oware.Rules) { t.tables.For(rules) }

// Share is one visitor's fair share of the engines. A game that it is given
// must not change until the call returns.
type Share struct {
	thinker *Thinker
	visitor string
	within  time.Duration
}

// For returns a visitor's share. Calls under one name draw on the same share.
func (t *Thinker) For(visitor string) Share { return Share{t, visitor, 0} }

// Within bounds the time that the top level thinks about a move.
func (s Share) Within(limit time.Duration) Share {
	s.within = limit
	return s
}
