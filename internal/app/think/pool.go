package think

import (
	"cmp"
	"context"
	"slices"
	"sync"
)

// The most requests that a pool has in hand, from one visitor and from all.
const (
	maxEach = 64
	maxAll  = 4096
)

// A pool lends its seats in rounds: each visitor has a turn before any has another.
type pool struct {
	running   context.Context
	size      int
	newEngine func() Engine

	mu       sync.Mutex
	seated   int
	idle     []Engine
	waiting  []*waiter // the next to be served first
	visitors map[string]*visitor
	requests int
	clock    uint64 // counts arrivals and turns
}

type visitor struct {
	requests, seated int
	since            uint64 // when they came, or last left a seat
}

type waiter struct {
	*request
	round, place int
	seated       bool
	granted      chan struct{}
}

func newPool(running context.Context, size int, newEngine func() Engine) *pool {
	return &pool{running: running, size: size, newEngine: newEngine, visitors: map[string]*visitor{}}
}

// A request has been let into a pool, and is refused none of its turns.
type request struct {
	pool    *pool
	visitor *visitor
	// moved, if not nil, is told each new place in the queue. It must not block.
	moved func(place int)
}

// admit runs work as one of a visitor's requests, unless there are too many.
func (p *pool) admit(name string, work func(*request) error) error {
	p.mu.Lock()
	p.clock++
	v := cmp.Or(p.visitors[name], &visitor{since: p.clock})
	if v.requests == maxEach || p.requests == maxAll {
		p.mu.Unlock()
		return ErrBusy
	}
	p.visitors[name] = v
	v.requests++
	p.requests++
	p.mu.Unlock()
	defer func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.requests--
		if v.requests--; v.requests == 0 {
			delete(p.visitors, name)
		}
	}()
	return work(&request{pool: p, visitor: v})
}

// use is a request of one turn.
func (p *pool) use(ctx context.Context, name string, search func(context.Context, Engine) error) error {
	return p.admit(name, func(r *request) error { return r.search(ctx, search) })
}

// search is a turn with an engine.
func (r *request) search(ctx context.Context, search func(context.Context, Engine) error) error {
	return r.turn(ctx, func(ctx context.Context) error {
		e := r.pool.takeEngine()
		defer r.pool.change(func() { r.pool.idle = append(r.pool.idle, e) })
		return search(ctx, e)
	})
}

// takeEngine prefers the one used last, which has its memory already, and may remember the game.
func (p *pool) takeEngine() (e Engine) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		e, p.idle = p.idle[last], p.idle[:last]
		return e
	}
	return p.newEngine()
}

// turn waits for a seat, and searches in it. A search that ctx cut short is an
// error, so that its poor result is never played.
func (r *request) turn(ctx context.Context, search func(context.Context) error) error {
	p := r.pool
	if err := cmp.Or(ctx.Err(), p.running.Err()); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(p.running, cancel)()
	w := &waiter{request: r, granted: make(chan struct{})}
	p.change(func() { p.waiting = append(p.waiting, w) })
	defer p.change(func() { p.leave(w) })
	select {
	case <-w.granted:
		return cmp.Or(search(ctx), ctx.Err())
	case <-ctx.Done():
		return ctx.Err()
	}
}

// leave gives up a waiter's seat, or else its place.
func (p *pool) leave(w *waiter) {
	if !w.seated {
		p.waiting = slices.DeleteFunc(p.waiting, func(other *waiter) bool { return other == w })
		return
	}
	p.seated--
	w.visitor.seated--
	p.clock++
	w.visitor.since = p.clock
}

// change edits the pool, puts the queue in order, and fills the free seats.
func (p *pool) change(edit func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	edit()
	ahead := map[*visitor]int{}
	for _, w := range p.waiting {
		w.round = w.visitor.seated + ahead[w.visitor]
		ahead[w.visitor]++
	}
	slices.SortFunc(p.waiting, func(a, b *waiter) int {
		return cmp.Or(cmp.Compare(a.round, b.round), cmp.Compare(a.visitor.since, b.visitor.since))
	})
	for len(p.waiting) > 0 && p.seated < p.size {
		w := p.waiting[0]
		p.waiting, w.seated = p.waiting[1:], true
		p.seated++
		w.visitor.seated++
		close(w.granted)
	}
	for i, w := range p.waiting {
		if w.moved != nil && w.place != i+1 {
			w.place = i + 1
			w.moved(w.place)
		}
	}
}

// wanted reports that a seated request should give way: to another of its
// visitor's, or to a visitor who has fewer seats.
func (r *request) wanted() bool {
	r.pool.mu.Lock()
	defer r.pool.mu.Unlock()
	return slices.ContainsFunc(r.pool.waiting, func(w *waiter) bool {
		return w.visitor == r.visitor || w.visitor.seated < r.visitor.seated
	})
}
