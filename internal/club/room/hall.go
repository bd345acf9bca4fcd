// Package room runs live games for a server: who is there, the timers, and
// telling everybody. What may happen in a game is package play's.
package room

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
)

const (
	lobbySize = 100
	// A listed game that has not stirred for this long is no longer worth showing.
	lobbyAge = 2 * time.Hour
	// The maker of a new game has this long to come to it.
	arrival = 5 * time.Second
)

// Store is where the rooms are kept.
type Store interface {
	saved.Store
	// Room returns a room's game, to whoever knows its ID.
	Room(ctx context.Context, id string) (saved.Row, error)
	// Lobby returns the listed rooms that are open and have stirred since a time: those waiting first, and the newest first.
	// Of those waiting it takes only the hosted, and those made after another time.
	Lobby(ctx context.Context, since, madeAfter time.Time, hosted []string, count int) ([]saved.Row, error)
	// WaitingRooms counts the rooms that nobody has joined, and ExpireRooms deletes such rooms.
	WaitingRooms(ctx context.Context) (int, error)
	ExpireRooms(madeBefore time.Time) error
	// CancelRoom deletes a room whose game is not over.
	CancelRoom(id string) error
}

// Hall holds in memory the rooms that have a visitor, or have just had one, or a running clock.
type Hall struct {
	store     Store
	computer  func(opponent string) play.Computer
	log       *slog.Logger
	open      context.Context
	close     context.CancelFunc
	waiting   waitingRooms
	organiser Organiser

	mu    sync.Mutex // never held while waiting for a room or the store
	rooms map[string]*room
}

// NewHall returns a hall over the rooms in a store. The computer thinks on its opponent's share of the engines.
func NewHall(games Store, computer func(opponent string) play.Computer, log *slog.Logger) *Hall {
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

// Create opens a room for somebody at an address on the network, and returns its ID.
func (h *Hall) Create(ctx context.Context, game play.Game, listed bool, address string) (string, error) {
	create := func() (string, error) { return h.create(game, listed) }
	if !game.Waiting() {
		return create()
	}
	if waiting, err := h.store.WaitingRooms(ctx); err != nil {
		return "", err
	} else if waiting >= maxWaiting {
		return "", wire.ErrCrowded
	}
	return h.waiting.add(address, create)
}

func (h *Hall) create(game play.Game, listed bool) (string, error) {
	heading := saved.Heading{Owner: cmp.Or(game.Seats[oware.South].Holder, game.Seats[oware.North].Holder), Listed: listed}
	heading.Guest = guestOf(game, heading.Owner)
	g, err := saved.Create(h.store, saved.Game{Game: game, Heading: heading, InRoom: true})
	return g.ID, err
}

// guestOf names the browser that faces a room's owner, if one does.
func guestOf(game play.Game, owner string) string {
	side, _ := game.SideOf(owner)
	return game.Seats[side.Other()].Holder
}

// Find returns a room's game as it is stored.
func (h *Hall) Find(ctx context.Context, id string) (saved.Game, error) {
	row, err := h.store.Room(ctx, id)
	if err != nil {
		return saved.Game{}, err
	}
	return row.Game()
}

// Lobby returns the games that their makers have listed, but for those that wait with their maker gone.
func (h *Hall) Lobby(ctx context.Context) (games []saved.Game, _ error) {
	rows, err := h.store.Lobby(ctx, time.Now().Add(-lobbyAge), time.Now().Add(-arrival), h.hosted(), lobbySize)
	for _, row := range rows {
		if g, err := row.Game(); err == nil { // a damaged one is named in its players' lists
			games = append(games, g)
		}
	}
	return games, err
}

func (h *Hall) noteHost(r *room, hosted bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r.hosted = hosted
}

func (h *Hall) hosted() (ids []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, r := range h.rooms {
		if r.hosted {
			ids = append(ids, id)
		}
	}
	return ids
}

// Enter lets a browser into a room, to play if it holds a seat and otherwise to watch.
func (h *Hall) Enter(ctx context.Context, id, holder string) (*Visit, error) {
	r := h.hold(id)
	v := &Visit{room: r, holder: holder, changed: make(chan struct{}, 1)}
	if err := r.admit(ctx, v); err != nil {
		h.release(r)
		return nil, err
	}
	if s := v.Snapshot(); s.Fixture != nil && !s.Seated {
		if err := h.organiser.MayWatch(ctx, s.Fixture.Club, holder); err != nil {
			v.Leave()
			return nil, err
		}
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
