package device

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"time"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
)

// A Link ties a game on the device to its copy on the server. One that outlives its game is a deletion still to be told.
type Link struct {
	ID     string `json:"id"`
	Remote string `json:"remote"` // the same ID, unless that was taken
	// The two revisions that last agreed, or -1.
	Here  int `json:"here"`
	There int `json:"there"`
	// Sent marks the last copy sent, so that it is known again if its answer was lost.
	Sent string `json:"sent"`
}

// Links keeps links on the device.
type Links interface {
	// Lock keeps other tabs from syncing, where the browser can.
	Lock(context.Context) (unlock func(), err error)
	All(context.Context) ([]Link, error)
	Put(Link) error
	Delete(id string) error
}

const (
	// gather lets a move and its reply travel together.
	gather = 300 * time.Millisecond
	// A sync that fails is tried again after ever longer, and then left until something is asked of the device.
	firstRetry, lastRetry = 2 * time.Second, 5 * time.Minute
)

// A mirror keeps the device's games and the server's in step.
type mirror struct {
	store   saved.Store
	library *library.Library
	links   Links
	server  Server
	changed func(id string)
	log     api.Log
	turn    chan struct{} // a lock that a caller can stop waiting for

	mu      sync.Mutex
	pending *string // the game that the timer will sync; "" is all
	timer   *time.Timer
	retry   time.Duration
}

// soon syncs a game, or with no id all of them, in the background.
func (m *mirror) soon(id string) { m.after(gather, id) }

func (m *mirror) after(delay time.Duration, id string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.pending != nil && *m.pending != id || m.retry > 0 {
		id = ""
	}
	if m.pending == nil || m.timer.Stop() {
		m.timer = time.AfterFunc(delay, m.flush)
	}
	m.pending = &id
}

func (m *mirror) flush() {
	m.mu.Lock()
	id := *m.pending
	m.pending = nil
	m.mu.Unlock()

	err := m.sync(context.Background(), id)
	m.mu.Lock()
	if m.retry = max(firstRetry, 2*m.retry); err == nil {
		m.retry = 0
	}
	m.retry = min(m.retry, lastRetry)
	retry := m.retry
	m.mu.Unlock()
	if retry > 0 && retry < lastRetry {
		m.after(retry, "")
	}
}

// sync asks how far the server's games have come before it sends any, so that it never acts on a guess.
func (m *mirror) sync(ctx context.Context, id string) error {
	select {
	case m.turn <- struct{}{}:
		defer func() { <-m.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	unlock, err := m.links.Lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	pairs, err := m.survey(ctx, id)
	if err != nil {
		return err
	}
	var refused error
	for batch := range slices.Chunk(slices.DeleteFunc(pairs, (*pair).inStep), wire.MaxCopies) {
		if err := m.fetch(ctx, batch); err != nil {
			return err
		}
		for _, p := range batch {
			// One game that is refused, or has just changed, holds up no other.
			if err := m.reconcile(ctx, p); errors.As(err, new(wire.Refusal)) || errors.Is(err, saved.ErrStale) || errors.Is(err, saved.ErrTaken) {
				m.log.Warn("a game is not yet on the server", "error", err)
				refused = err
			} else if err != nil {
				return err
			}
		}
	}
	if id == "" {
		return errors.Join(refused, m.syncLibrary(ctx))
	}
	return refused
}

// survey pairs the device's games with the server's: all of them, or one.
func (m *mirror) survey(ctx context.Context, id string) (pairs []*pair, _ error) {
	links, err := m.links.All(ctx)
	if err != nil {
		return nil, err
	}
	byID, byRemote := map[string]*pair{}, map[string]*pair{}
	add := func(link Link) {
		p := &pair{link: link}
		if byID[link.ID], byRemote[link.Remote] = p, p; id == "" || id == link.ID {
			pairs = append(pairs, p)
		}
	}
	for _, link := range links {
		add(link)
	}
	var asked wire.StampRequest
	if asked.ID = id; byID[id] != nil {
		asked.ID = byID[id].link.Remote
	}
	var stamps []wire.Stamp
	if err := m.server(ctx, "listCopies", asked, &stamps); err != nil {
		return nil, err
	}
	headings, err := m.held(ctx, id)
	for _, here := range headings {
		if byID[here.ID] == nil {
			add(newLink(here.ID))
		}
		byID[here.ID].here = &here.Revision
	}
	for _, there := range stamps {
		if p := byRemote[there.ID]; p != nil {
			p.there = &there.Revision
		}
	}
	for _, there := range stamps {
		if byRemote[there.ID] != nil {
			continue
		}
		// A game of its ID that has no copy is this one. One that has a copy has parted from it.
		link := newLink(there.ID)
		for byID[link.ID] != nil && byID[link.ID].there != nil {
			link.ID = saved.NextID("here" + link.ID)
		}
		if byID[link.ID] == nil {
			add(link)
		}
		byID[link.ID].link, byID[link.ID].there = link, &there.Revision
	}
	return pairs, err
}

func (m *mirror) held(ctx context.Context, id string) ([]saved.Heading, error) {
	if id == "" {
		return m.store.List(ctx, play.Device, 0, math.MaxInt32)
	}
	row, err := m.store.Get(ctx, play.Device, id)
	if errors.Is(err, saved.ErrNotFound) {
		return nil, nil
	}
	return []saved.Heading{row.Heading}, err
}

func newLink(id string) Link { return Link{ID: id, Remote: id, Here: -1, There: -1} }

// fetch gets the server's copies that have changed since they last agreed, and learns why any has gone.
func (m *mirror) fetch(ctx context.Context, batch []*pair) error {
	var asked wire.CopyRequest
	for _, p := range batch {
		if p.movedThere() || p.goneThere() {
			asked.IDs = append(asked.IDs, p.link.Remote)
		}
	}
	if len(asked.IDs) == 0 {
		return nil
	}
	var copies wire.Copies
	err := m.server(ctx, "readCopies", asked, &copies)
	for _, p := range batch {
		if i := slices.IndexFunc(copies.Games, func(g saved.Copy) bool { return g.ID == p.link.Remote }); i >= 0 {
			p.theirs, p.there = &copies.Games[i], &copies.Games[i].Revision
		} else if p.movedThere() {
			p.there = nil // it has just been deleted
		}
		p.deleted = slices.Contains(copies.Deleted, p.link.Remote)
	}
	return err
}
