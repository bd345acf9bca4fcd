//go:build js

package main

import (
	"context"
	"sync"

	"example.com/oware/internal/app/wire"
)

// A published file is fetched at first need, by one download for all who wait.
type published struct {
	name   string
	supply func([]byte) error

	mu     sync.Mutex
	latest *download
}

// fetched returns what waits until supply has been given a published file.
func fetched(name string, supply func([]byte) error) func(context.Context) error {
	return (&published{name: name, supply: supply}).await
}

type download struct {
	ended chan struct{}
	err   error
}

func (p *published) await(ctx context.Context) error {
	p.mu.Lock()
	if p.latest == nil || p.latest.err != nil {
		p.latest = &download{ended: make(chan struct{})}
		go p.fetch(p.latest)
	}
	d := p.latest
	p.mu.Unlock()
	select {
	case <-d.ended:
		return d.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *published) fetch(d *download) {
	defer close(d.ended)
	file, err := await("load", p.name)
	if err == nil {
		err = p.supply(bytesOf(file))
	}
	if err != nil {
		console{}.Warn("a file could not be fetched", "name", p.name, "error", err)
		p.mu.Lock()
		defer p.mu.Unlock()
		d.err = wire.ErrOffline
	}
}
