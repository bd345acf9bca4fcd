package think

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/review"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

// nodeTime is what a node costs a sleeper, which is about what it costs the real engine.
const nodeTime = 300 * time.Nanosecond

// spend passes the time that nodes take, and returns how many there was time for.
func spend(ctx context.Context, nodes uint64) uint64 {
	start := time.Now()
	select {
	case <-time.After(time.Duration(nodes) * nodeTime):
	case <-ctx.Done():
	}
	return uint64(time.Since(start) / nodeTime)
}

// sleeper is an engine that spends only the time of a synctest bubble.
type sleeper struct{}

func (sleeper) BestMove(ctx context.Context, g *oware.Game, level engine.Level, _ uint64, _ engine.Limits) (oware.Move, error) {
	if level == engine.MaxLevel {
		spend(ctx, 5_000_000)
	}
	return g.Legal()[0], nil
}

func (sleeper) Analyse(ctx context.Context, g *oware.Game, limits engine.Limits, progress func(engine.Analysis)) (engine.Analysis, error) {
	a := engine.Analysis{Lines: []engine.Line{{Moves: g.Legal()[:1]}}}
	for ; progress != nil && a.Depth < 2*firstShownDepth; a.Depth++ {
		progress(a)
	}
	a.Nodes = spend(ctx, limits.Nodes)
	return a, nil
}

func (sleeper) AcceptsStop(context.Context, *oware.Game, oware.Side) bool { return true }

// sleepers is a Thinker whose engines and reviews only sleep.
type sleepers struct {
	*Thinker
	engines, reviews atomic.Int32 // how many were made, and begun
}

func newSleepers(cores int) *sleepers {
	s := &sleepers{}
	s.Thinker = New(Options{Cores: cores, NewEngine: func() Engine { s.engines.Add(1); return sleeper{} }})
	s.judge = func(ctx context.Context, _ *oware.Game, o review.Options) (*review.Review, error) {
		s.reviews.Add(1)
		const turns = 14
		var left atomic.Int32
		var threads sync.WaitGroup
		left.Store(turns)
		failures := make([]error, o.Threads)
		for n := range o.Threads {
			threads.Go(func() {
				for failures[n] == nil && left.Add(-1) >= 0 {
					failures[n] = o.Turn(ctx, func(ctx context.Context) error { spend(ctx, 8*o.Nodes); return nil })
				}
			})
		}
		threads.Wait()
		o.Progress(1, nil)
		return &review.Review{Nodes: o.Nodes}, errors.Join(failures...)
	}
	return s
}

// numbered returns a game outside the book, and another for each n.
func numbered(n int) *oware.Game {
	game := oware.NewGame(oware.Awari)
	for range 4 {
		legal := game.Legal()
		_ = game.Play(legal[n%len(legal)])
		n /= len(legal)
	}
	return game
}

var english, _ = locale.Load(locale.English)

var asks = map[string]func(context.Context, Share, *oware.Game) error{
	"level 10": func(ctx context.Context, s Share, g *oware.Game) error {
		_, _, err := s.Move(ctx, g, engine.MaxLevel, 1, nil)
		return err
	},
	"level 9": func(ctx context.Context, s Share, g *oware.Game) error {
		_, _, err := s.Move(ctx, g, 9, 1, nil)
		return err
	},
	"hint": func(ctx context.Context, s Share, g *oware.Game) error {
		_, err := s.Hint(ctx, g, english)
		return err
	},
	"analysis": func(ctx context.Context, s Share, g *oware.Game) error { return s.Analyse(ctx, g, nil) },
	"review": func(ctx context.Context, s Share, g *oware.Game) error {
		_, err := s.Review(ctx, g, nil)
		return err
	},
}

// A low level takes no time alone, so it may not wait at all.
func TestAFloodLeavesOthersTheirShare(t *testing.T) {
	for _, cores := range []int{1, 2, 8} {
		for _, flood := range []string{"hint", "analysis"} {
			for name, ask := range asks {
				t.Run(fmt.Sprint(cores, " cores, ", name, " beside ", flood), func(t *testing.T) {
					synctest.Test(t, func(t *testing.T) {
						s := newSleepers(cores)
						defer s.Stop()
						timed := func(game *oware.Game) time.Duration {
							start := time.Now()
							testkit.Must(t, ask(t.Context(), s.For("ama"), game))
							return time.Since(start)
						}
						alone := timed(numbered(0))
						var refused atomic.Int32
						for range 300 {
							go func() {
								if errors.Is(asks[flood](t.Context(), s.For("flood"), numbered(0)), ErrBusy) {
									refused.Add(1)
								}
							}()
						}
						synctest.Wait()
						if beside := timed(numbered(1)); beside > 4*alone || refused.Load() != 300-maxEach {
							t.Errorf("%v alone and %v beside the flood, of which %d were refused", alone, beside, refused.Load())
						}
						// One review of the flood's own may go first, but must not wait behind the flood.
						go func() { _ = asks["review"](t.Context(), s.For("flood"), numbered(2)) }()
						synctest.Wait()
						if behind := timed(numbered(3)); behind > 2*4*alone {
							t.Errorf("%v alone and %v behind the flood's review", alone, behind)
						}
					})
				})
			}
		}
	}
}

func TestACrowdIsServedUpToTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSleepers(2)
		var crowd sync.WaitGroup
		for n := range 500 {
			crowd.Go(func() {
				if err := asks["hint"](t.Context(), s.For(fmt.Sprint(n)), numbered(0)); err != nil {
					t.Error(err)
				}
			})
		}
		crowd.Wait()
		if len(s.deep.visitors) > 0 || s.deep.requests > 0 {
			t.Errorf("%d visitors and %d requests are remembered", len(s.deep.visitors), s.deep.requests)
		}
		s.deep.requests = maxAll
		if err := asks["hint"](t.Context(), s.For("late"), numbered(0)); !errors.Is(err, ErrBusy) {
			t.Errorf("a full pool gave %v", err)
		}
	})
}

func TestEnginesAreMadeOnlyWhenNeeded(t *testing.T) {
	for cores, want := range map[int]int32{1: 2, 8: 3} {
		synctest.Test(t, func(t *testing.T) {
			s := newSleepers(cores)
			testkit.Must(t, asks["review"](t.Context(), s.For(""), numbered(0)))
			move, _, err := s.For("").Move(t.Context(), oware.NewGame(oware.Abapa), engine.MaxLevel, 7, nil)
			if known, _ := engine.ChooseFromBook(oware.NewGame(oware.Abapa), 7); err != nil || move != known.Move || s.engines.Load() > 0 {
				t.Errorf("the book's move is %v: got %v, %v, with %d engines", known.Move, move, err, s.engines.Load())
			}
			for n := range 3 {
				for _, ask := range asks {
					testkit.Must(t, ask(t.Context(), s.For(""), numbered(n)))
				}
			}
			if got := s.engines.Load(); got != want {
				t.Errorf("%d cores made %d engines, want %d", cores, got, want)
			}
		})
	}
}

func TestStopEndsSearchesNowAndLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, start := newSleepers(1), time.Now()
		fails := func(name string) {
			if err := asks[name](t.Context(), s.For(""), numbered(0)); !errors.Is(err, context.Canceled) || time.Since(start) > 0 {
				t.Errorf("%s gave %v after %v", name, err, time.Since(start))
			}
		}
		for _, name := range []string{"level 10", "hint", "analysis", "review"} {
			go fails(name)
		}
		synctest.Wait()
		s.Stop()
		for name := range asks {
			fails(name)
		}
		synctest.Wait()
	})
}

func TestASearchEndsWhenNobodyWaits(t *testing.T) {
	p := New(Options{Cores: 1, HashMB: 1}).deep
	ctx, leave := context.WithCancel(t.Context())
	err := p.use(ctx, "", func(ctx context.Context, e Engine) error {
		_, err := e.Analyse(ctx, oware.NewGame(oware.Abapa), engine.Limits{}, func(engine.Analysis) {
			leave()
			if err := p.use(ctx, "", nil); !errors.Is(err, context.Canceled) {
				t.Errorf("waiting for the pool: %v", err)
			}
		})
		return err
	})
	if !errors.Is(err, context.Canceled) || len(p.idle) != 1 {
		t.Errorf("got %v, with %d idle engines", err, len(p.idle))
	}
}

func TestASlowReaderHoldsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, read := newSleepers(1), make(chan struct{})
		var last Evaluation
		var slow sync.WaitGroup
		var analysed, reviewed error
		slow.Go(func() {
			analysed = s.For("slow").Analyse(t.Context(), numbered(0), func(e Evaluation) { <-read; last = e })
		})
		slow.Go(func() { _, reviewed = s.For("slow").Review(t.Context(), numbered(0), func(Progress) { <-read }) })
		synctest.Wait()
		for _, ask := range asks {
			testkit.Must(t, ask(t.Context(), s.For("ama"), numbered(1)))
		}
		close(read)
		if slow.Wait(); analysed != nil || reviewed != nil || !last.Done {
			t.Errorf("the slow reader got %+v, %v and %v", last, analysed, reviewed)
		}
	})
}
