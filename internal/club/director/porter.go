package director

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	// longestWait is short enough for any proxy.
	longestWait = 20 * time.Second
	// A player is still here for so long after a wait, since the next takes a moment to arrive.
	betweenWaits = 4 * time.Second
)

// Summons is the tournament game that a player has to play now. It has no room if they have none.
type Summons struct {
	Room       string `json:"room,omitempty"`
	Club       string `json:"club,omitempty"`
	Tournament string `json:"tournament,omitempty"`
	Event      string `json:"event,omitempty"` // the tournament's name
	Rated      bool   `json:"rated"`
}

// The porter knows who has the app open, and calls them to their games.
type porter struct {
	closed  chan struct{}
	mu      sync.Mutex
	players map[string]*caller
}

type caller struct {
	games   []Summons
	waits   int
	left    time.Time
	changed chan struct{} // closed and replaced at each change of games
}

func (c *caller) here() bool { return c.waits > 0 || time.Since(c.left) < betweenWaits }

func (c *caller) summons() (first Summons) {
	if len(c.games) > 0 {
		first = c.games[0]
	}
	return first
}

// at does something to a player's entry, under the lock.
func (p *porter) at(player string, do func(*caller)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.players[player] == nil {
		p.players[player] = &caller{changed: make(chan struct{})}
	}
	do(p.players[player])
}

func (p *porter) change(players [2]string, games func([]Summons) []Summons) {
	for _, player := range players {
		p.at(player, func(c *caller) {
			close(c.changed)
			c.games, c.changed = games(c.games), make(chan struct{})
		})
	}
}

func (p *porter) summon(s Summons, players [2]string) {
	p.change(players, func(games []Summons) []Summons { return append(games, s) })
}

func (p *porter) dismiss(room string, players [2]string) {
	p.change(players, func(games []Summons) []Summons {
		return slices.DeleteFunc(games, func(s Summons) bool { return s.Room == room })
	})
}

// free reports that a player is here and has no game.
func (p *porter) free(player string) (free bool) {
	p.at(player, func(c *caller) { free = c.here() && len(c.games) == 0 })
	return free
}

func (p *porter) playsElsewhere(key Key, players ...string) (busy bool) {
	for _, player := range players {
		p.at(player, func(c *caller) {
			busy = busy || slices.ContainsFunc(c.games, func(s Summons) bool { return s.Tournament != key.ID })
		})
	}
	return busy
}

func (p *porter) forgetIdle() {
	p.mu.Lock()
	defer p.mu.Unlock()
	maps.DeleteFunc(p.players, func(_ string, c *caller) bool { return !c.here() && len(c.games) == 0 })
}

// Here reports that a player has the app open.
func (d *Director) Here(player string) (here bool) {
	d.porter.at(player, func(c *caller) { here = c.here() })
	return here
}

// Await returns a player's summons once its room is not the known one, or after a while. Meanwhile they count as here.
func (d *Director) Await(ctx context.Context, player, knownRoom string) (now Summons) {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	p := &d.porter
	p.at(player, func(c *caller) { c.waits++ })
	defer p.at(player, func(c *caller) { c.waits, c.left = c.waits-1, time.Now() })
	for {
		var changed chan struct{}
		if p.at(player, func(c *caller) { now, changed = c.summons(), c.changed }); now.Room != knownRoom {
			return now
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return now
		case <-p.closed:
			return now
		}
	}
}
