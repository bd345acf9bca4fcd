package server

import (
	"context"
	"runtime"
	"sync/atomic"

	"example.com/oware/engine"
)

const (
	engineHashMB = 32
	// maxWaiting is how many searches may queue for a pool before more are refused.
	maxWaiting = 256
)

// engines is the server's searchers. Long searches have a pool of their own, so
// that a low level's instant move never waits for one.
type engines struct{ quick, deep *pool }

func newEngines() *engines {
	cores := min(runtime.GOMAXPROCS(0), 8)
	return &engines{newPool(cores), newPool(cores)}
}

func (e *engines) forLevel(level engine.Level) *pool {
	if level == engine.MaxLevel {
		return e.deep
	}
	return e.quick
}

type pool struct {
	idle    chan *engine.Engine
	waiting atomic.Int32
}

func newPool(size int) *pool {
	p := &pool{idle: make(chan *engine.Engine, size)}
	for range size {
		p.idle <- engine.New(engine.Options{HashMB: engineHashMB})
	}
	return p
}

// use lends an engine to search. A search that ctx cut short is an error, so
// that its poor result is never played.
func (p *pool) use(ctx context.Context, search func(*engine.Engine) error) error {
	defer p.waiting.Add(-1)
	if p.waiting.Add(1) > maxWaiting {
		return errBusy
	}
	select {
	case e := <-p.idle:
		defer func() { p.idle <- e }()
		if err := search(e); err != nil {
			return err
		}
	case <-ctx.Done():
	}
	return ctx.Err()
}
