//go:build js

package main

import (
	"context"
	"sync"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/core/nnet"
)

// network is fetched at first need, by one download for all who wait.
type network struct {
	mu     sync.Mutex
	latest *download
}

type download struct {
	ended chan struct{}
	err   error
}

func (n *network) await(ctx context.Context) error {
	n.mu.Lock()
	if n.latest == nil || n.latest.err != nil {
		n.latest = &download{ended: make(chan struct{})}
		go n.fetch(n.latest)
	}
	d := n.latest
	n.mu.Unlock()
	select {
	case <-d.ended:
		return d.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (n *network) fetch(d *download) {
	defer close(d.ended)
	file, err := await("load", "network")
	if err == nil {
		err = nnet.Supply(bytesOf(file))
	}
	if err != nil {
		console{}.Warn("the network could not be fetched", "error", err)
		n.mu.Lock()
		defer n.mu.Unlock()
		d.err = wire.ErrOffline
	}
}
