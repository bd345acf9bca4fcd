package room

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/disk/store"
)

// Computer plays the seats that have a level.
type Computer interface {
	// Move also says how long it searched, apart from any wait for an engine.
	Move(ctx context.Context, game *oware.Game, level engine.Level, seed uint64, clock *engine.Clock) (move oware.Move, thought time.Duration, err error)
	AcceptsStop(ctx context.Context, game *oware.Game, side oware.Side) (bool, error)
}

// Hall holds in memory the rooms that have a visitor, or have just had one, or a running clock.
type Hall struct {
	store    *store.Store
	computer Computer
	log      *slog.Logger
	open     context.Context
	close    context.CancelFunc
	waiting  waitingRooms

	mu    sync.Mutex // never held while waiting for a room or the store
	rooms map[string]*room
}

// NewHall returns a hall over the rooms in a store.
func NewHall(games *store.Store, computer Computer, log *slog.Logger) *Hall {
	h := &Hall{store: games, computer: computer, log: log, rooms: map[string]*room{}}
	h.waiting.byID = map[string]origin{}
	h.open, h.close = context.WithCancel(context.Background())
	return h
}

// Close stops every clock and search. The rooms go on from the store.
func (h *Hall) Close() { h.close() }

// Loaded returns the number of rooms in memory.
func (h *Hall) Loaded() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.rooms)
}

// Setup describes a new room.
type Setup struct {
	Rules  oware.Rules
	Clock  Clock
	Side   oware.Side // the maker's
	Name   string
	Level  int // the opponent's; Person leaves the seat free
	Listed bool
	// Address is where the maker is on the network.
	Address string
}

// Create makes a room with its maker seated, and returns its ID.
func (h *Hall) Create(ctx context.Context, holder string, setup Setup) (string, error) {
	name, err := cleanName(setup.Name)
	if c := setup.Clock; err != nil || c.Initial < 0 || c.Initial > maxInitial || c.Increment < 0 || c.Increment > maxIncrement ||
		c.Initial == 0 && c.Increment > 0 || setup.Level < Person || setup.Level > int(engine.MaxLevel) {
		return "", ErrBadSetup
	}
	var seats [2]Seat
	seats[setup.Side], seats[setup.Side.Other()] = Seat{Holder: holder, Name: name}, Seat{Level: setup.Level}
	create := func() (string, error) { return h.create(seats, setup.Clock, setup.Rules, setup.Listed) }
	if setup.Level != Person {
		return create()
	}
	if waiting, err := h.store.WaitingRooms(ctx); err != nil {
		return "", err
	} else if waiting >= maxWaiting {
		return "", ErrFull
	}
	return h.waiting.add(setup.Address, create)
}

func (h *Hall) create(seats [2]Seat, clock Clock, rules oware.Rules, listed bool) (string, error) {
	s := State{Version: stateVersion, Seats: seats, Clock: clock, Left: [2]time.Duration{clock.Initial, clock.Initial}}
	g := &store.Game{Game: oware.NewGame(rules), Owner: seats[0].Holder, Guest: seats[1].Holder, Levels: s.levels(), Seed: rand.Uint64(), Listed: listed}
	if g.Owner == "" {
		g.Owner, g.Guest = g.Guest, ""
	}
	s.into(g)
	err := h.store.Create(g)
	return g.ID, err
}

// Enter lets a browser into a room, to play if it holds a seat and otherwise to watch.
func (h *Hall) Enter(ctx context.Context, id, holder string) (*Visit, error) {
	r := h.hold(id)
	v := &Visit{room: r, holder: holder, changed: make(chan struct{}, 1)}
	if err := r.admit(ctx, v); err != nil {
		h.release(r)
		return nil, err
	}
	return v, nil
}

// hold keeps a room in memory, loaded or not, until release.
func (h *Hall) hold(id string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.rooms[id] == nil {
		h.rooms[id] = &room{hall: h, id: id, visits: map[*Visit]bool{}}
	}
	h.rooms[id].holds++
	return h.rooms[id]
}

func (h *Hall) release(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.holds--; r.holds == 0 {
		delete(h.rooms, r.id)
	}
}
