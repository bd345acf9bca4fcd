package device

import (
	"context"
	"sync"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/system/machine"
)

// Tables solves each family's small endgames at first need, in the time that calls leave over, and keeps them.
type Tables struct {
	shelf endgame.Shelf
	seeds int

	mu             sync.Mutex
	changed        sync.Cond
	calls, waiting int
	byFamily       map[board.Rules]*endgame.Tables // nil while they are being made
}

// NewTables returns tables that are kept on a shelf.
func NewTables(shelf endgame.Shelf) *Tables {
	t := &Tables{shelf: shelf, seeds: think.SureSeeds, byFamily: map[board.Rules]*endgame.Tables{}}
	t.changed.L = &t.mu
	return t
}

// For returns a rule set's tables if they are ready, and never waits.
func (t *Tables) For(rules oware.Rules) *endgame.Tables {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.begin(rules)
}

// Opened is For, but waits until they are ready.
func (t *Tables) Opened(rules oware.Rules) *endgame.Tables {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.waiting++
	t.changed.Broadcast()
	for t.begin(rules) == nil {
		t.changed.Wait()
	}
	t.waiting--
	return t.begin(rules)
}

// StandAside holds the solving back until done is called, unless somebody waits for it.
func (t *Tables) StandAside() (done func()) {
	t.change(func() { t.calls++ })
	return func() { t.change(func() { t.calls-- }) }
}

func (t *Tables) begin(rules oware.Rules) *endgame.Tables {
	family := board.Rules(rules).Family()
	ready, begun := t.byFamily[family]
	if !begun {
		t.byFamily[family] = nil
		go func() {
			made, err := endgame.InMemory(context.Background(), t.shelf, rules, t.seeds, endgame.Options{Threads: 1, Progress: t.giveWay})
			if err != nil {
				panic(err) // the size is within the limit, and nothing cancels it
			}
			t.change(func() { t.byFamily[family] = made })
		}()
	}
	return ready
}

func (t *Tables) giveWay(endgame.Progress) {
	machine.Yield()
	t.mu.Lock()
	defer t.mu.Unlock()
	for t.calls > 0 && t.waiting == 0 {
		t.changed.Wait()
	}
}

func (t *Tables) change(apply func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	apply()
	t.changed.Broadcast()
}
