// Package director runs a server's tournaments: it stores what package tournament decides, keeps their time,
// and makes and follows their games on screens. Nothing is acknowledged, and nobody is summoned, before it is stored.
package director

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
)

const (
	tick = time.Second
	// A tournament that needs no time kept leaves the memory when nobody has asked for it for this long.
	keptIdle = 5 * time.Minute
)

// Key names a tournament.
type Key struct{ Club, ID string }

// Hall is where games on screens are played. It is to be told that the director is its organiser.
type Hall interface {
	Run(ctx context.Context, room string) (saved.Game, error)
	Reseat(ctx context.Context, room string, seats [2]play.Seat) error
	Halt(ctx context.Context, room string) error
}

// Director is safe for concurrent use. Locks are taken in the order: a tournament's, a room's, the director's.
type Director struct {
	store    Store
	hall     Hall
	log      *slog.Logger
	failures rate.Sometimes
	porter   porter
	classes  sync.Mutex // so that a double tap begins one class

	mu     sync.Mutex
	events map[Key]*event
}

// New returns the organiser of a hall's tournaments. Run keeps their time.
func New(store Store, hall Hall, log *slog.Logger) *Director {
	d := &Director{store: store, hall: hall, log: log, events: map[Key]*event{}, failures: rate.Sometimes{First: 3, Interval: time.Minute}}
	d.porter.players, d.porter.closed = map[string]*caller{}, make(chan struct{})
	return d
}

// Run takes up the tournaments that were running, and does what falls due until ctx ends.
func (d *Director) Run(ctx context.Context) {
	var working sync.WaitGroup
	defer working.Wait()
	defer close(d.porter.closed)
	for resumed, ticks := false, time.Tick(tick); ; {
		resumed = resumed || d.resume(ctx)
		for _, e := range d.holdTimed() {
			working.Go(func() {
				defer d.release(e)
				if e.mu.TryLock() { // or else it is being seen to
					defer e.mu.Unlock()
					d.report(e.turn(ctx, e.keepTime))
				}
			})
		}
		d.porter.forgetIdle()
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

func (d *Director) resume(ctx context.Context) bool {
	keys, err := d.store.RunningTournaments(ctx)
	for _, key := range keys {
		e := d.hold(key)
		e.timed.Store(true)
		d.release(e)
	}
	d.report(err)
	return err == nil
}

// holdTimed holds the tournaments whose time is kept, and forgets the idle.
func (d *Director) holdTimed() (events []*event) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for key, e := range d.events {
		if e.timed.Load() {
			e.holds++
			events = append(events, e)
		} else if e.holds == 0 && time.Since(e.used) > keptIdle {
			delete(d.events, key)
		}
	}
	return events
}

// report is for a failure that has nobody to be told to. What failed is tried again at the next tick.
func (d *Director) report(err error) {
	if err != nil && !errors.Is(err, saved.ErrNotFound) && !errors.Is(err, context.Canceled) {
		d.failures.Do(func() { d.log.Error("a tournament is held up", "error", err) })
	}
}

func (d *Director) hold(key Key) *event {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.events[key] == nil {
		d.events[key] = &event{director: d, Event: Event{Key: key}}
	}
	d.events[key].holds++
	return d.events[key]
}

func (d *Director) release(e *event) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if e.holds, e.used = e.holds-1, time.Now(); e.holds == 0 && e.Tournament == nil && !e.timed.Load() {
		delete(d.events, e.Key)
	}
}

// with has a turn at a tournament, and stores whatever came of it.
func (d *Director) with(ctx context.Context, key Key, do func(context.Context, *event) error) error {
	e := d.hold(key)
	defer d.release(e)
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.turn(ctx, func(ctx context.Context) error { return do(ctx, e) })
}

// Look shows a tournament as it is stored. Nothing of it may be changed, or kept after see returns.
func (d *Director) Look(ctx context.Context, key Key, see func(*Event)) error {
	return d.with(ctx, key, func(_ context.Context, e *event) error {
		see(&e.Event)
		return nil
	})
}

// MembersChanged has a club's tournaments read its members again.
func (d *Director) MembersChanged(club string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for key, e := range d.events {
		if key.Club == club {
			e.stale.Store(true)
		}
	}
}

// MayWatch lets a club's members watch its games, and anybody once it is open.
func (d *Director) MayWatch(ctx context.Context, club, holder string) error {
	m, err := d.store.MemberOf(ctx, club, holder)
	if m.Belongs() || err != nil && !errors.Is(err, saved.ErrNotFound) {
		return err
	}
	if c, err := d.store.Club(ctx, club); c.Open || err != nil {
		return err
	}
	return wire.ErrNotFound
}

// Ended takes a game's result to its tournament. Results that come together are stored together.
func (d *Director) Ended(g saved.Game) {
	e := d.hold(Key{g.Fixture.Club, g.Fixture.Tournament})
	d.mu.Lock()
	e.ended = append(e.ended, g)
	d.mu.Unlock()
	go func() {
		defer d.release(e)
		d.report(d.Look(context.Background(), e.Key, func(*Event) {}))
	}()
}

func (d *Director) takeEnded(e *event) (games []saved.Game) {
	d.mu.Lock()
	defer d.mu.Unlock()
	games, e.ended = e.ended, nil
	return games
}
