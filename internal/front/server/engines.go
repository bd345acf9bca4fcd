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

// engines is the server's searchers. Level 10 and study each have a pool that
// leaves a core free, so that neither holds up the other, a low level's instant
// move, or two people's game.
type engines struct {
	quick, deep, study *pool
	running            context.Context
	stop               context.CancelFunc // ends every search, now and later
}

func newEngines() *engines {
	cores := min(runtime.GOMAXPROCS(0), 8)
	spare := max(1, cores-1)
	running, stop := context.WithCancel(context.Background())
	return &engines{newPool(running, cores), newPool(running, spare), newPool(running, spare), running, stop}
}

func (e *engines) forLevel(level engine.Level) *pool {
	if level == engine.MaxLevel {
		return e.deep
	}
	return e.quick
}

type pool struct {
	running context.Context
	idle    chan *engine.Engine
	waiting atomic.Int32
}

func newPool(running context.Context, size int) *pool {
	p := &pool{running: running, idle: make(chan *engine.Engine, size)}
	for range size {
		p.idle <- engine.New(engine.Options{HashMB: engineHashMB})
	}
	return p
}

// use lends an engine to search. A search that ctx cut short is an error, so
// that its poor result is never played.
func (p *pool) use(ctx context.Context, search func(context.Context, *engine.Engine) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(p.running, cancel)()
	defer p.waiting.Add(-1)
	if p.waiting.Add(1) > maxWaiting {
		return errBusy
	}
	select {
	case e := <-p.idle:
		defer func() { p.idle <- e }()
		if err := search(ctx, e); err != nil {
			return err
		}
	case <-ctx.Done():
	}
	return ctx.Err()
}
