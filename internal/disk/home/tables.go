package home

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
)

// startingSeeds is the size that is built unasked: a few seconds, and 16 MB of disk.
const startingSeeds = 16

// TablesDir returns the folder for the user's endgame tables.
func TablesDir() (string, error) {
	dir, err := Dir()
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "endgame"), nil
}

// Tables finds the user's endgame tables, and builds the small ones, all in the
// background. A nil *Tables has none.
type Tables struct {
	ctx     context.Context
	stop    context.CancelFunc
	working sync.WaitGroup
	tell    func(error)

	mu     sync.Mutex
	faults []error
	lost   string

	kinds sync.Map // of *tableKind, by the rules' family
}

type tableKind struct {
	begin  sync.Once
	opened chan struct{} // closed once what was on the disk is ready
	tables atomic.Pointer[endgame.Tables]
}

// NewTables returns tables that tell warn, if it is not nil and from any goroutine, of what is wrong with them.
func NewTables(warn func(error)) *Tables {
	t := &Tables{tell: warn}
	t.ctx, t.stop = context.WithCancel(context.Background())
	return t
}

// For returns a rule set's tables as far as they are ready, and never waits.
func (t *Tables) For(rules oware.Rules) *endgame.Tables {
	if t == nil {
		return nil
	}
	return t.kind(rules).tables.Load()
}

// Opened is For, but waits for the tables that are already on the disk.
func (t *Tables) Opened(rules oware.Rules) *endgame.Tables {
	if t != nil {
		<-t.kind(rules).opened
	}
	return t.For(rules)
}

func (t *Tables) kind(rules oware.Rules) *tableKind {
	stored, _ := t.kinds.LoadOrStore(board.Rules(rules).Family(), new(tableKind))
	kind := stored.(*tableKind)
	kind.begin.Do(func() {
		kind.opened = make(chan struct{})
		t.working.Go(func() {
			if err := t.prepare(rules, kind); err != nil && !errors.Is(err, context.Canceled) {
				t.warn(err)
			}
		})
	})
	return kind
}

// prepare never closes tables, since a search may still be reading them.
func (t *Tables) prepare(rules oware.Rules, kind *tableKind) error {
	dir, err := TablesDir()
	if err != nil {
		close(kind.opened)
		return err
	}
	found, err := endgame.Open(dir, rules, endgame.MaxSeeds)
	found.Watch(t.lose)
	kind.tables.Store(found)
	if close(kind.opened); found.Seeds(rules) >= startingSeeds {
		return err
	}
	if err != nil {
		t.warn(err)
	}
	// One thread leaves the other cores to the game.
	if err := endgame.Build(t.ctx, dir, rules, startingSeeds, endgame.Options{Threads: 1}); err != nil {
		return err
	}
	built, _ := endgame.Open(dir, rules, endgame.MaxSeeds) // its faults have been told
	built.Watch(t.lose)
	kind.tables.Store(built)
	return nil
}

func (t *Tables) warn(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.faults = append(t.faults, err); t.tell != nil {
		t.tell(err)
	}
}

func (t *Tables) lose(err error) {
	t.warn(err)
	if file := new(fs.PathError); errors.As(err, &file) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.lost = file.Path
	}
}

// Faults returns all that has been wrong with the tables so far.
func (t *Tables) Faults() []error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.faults)
}

// Lost returns the last file that was damaged while in use, or "". The next run builds or names it.
func (t *Tables) Lost() string {
	if t == nil {
		return ""
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.lost
}

// Stop ends any building, which the next run takes up at the last finished size.
func (t *Tables) Stop() {
	t.stop()
	t.working.Wait()
}
