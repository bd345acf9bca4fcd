package room

import (
	"context"
	"sync"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/disk/store"
)

const (
	// ClaimAfter is how long a player must be away before the other may claim the game.
	ClaimAfter = 5 * time.Minute
	// A game with nobody in it is held this long, so that a reload does not forget who is away.
	linger = 2 * ClaimAfter
	// retryAfter is the pause before the server tries again to store a change of its own.
	retryAfter = time.Second
)

// A room is a live game. Every change is stored before anybody is told of it.
type room struct {
	hall  *Hall
	id    string
	holds int // guarded by the hall's lock

	mu        sync.Mutex
	game      *store.Game // nil until loaded; replaced, and never changed in place
	state     State
	gone      bool      // it was cancelled or has expired
	since     time.Time // from when the running clock is charged
	visits    map[*Visit]bool
	watchers  int
	awaySince [2]time.Time // zero while the seat's holder is here
	// stopWatch ends what the room is waiting for: a deadline, or the computer's move.
	stopWatch func()
}

// A draft is a room's next state.
type draft struct {
	*store.Game
	*State
}

func (r *room) admit(ctx context.Context, v *Visit) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.game == nil {
		g, err := r.hall.store.Room(ctx, r.id)
		if err == nil {
			r.state, err = StateOf(g)
		}
		if err != nil {
			return err
		}
		r.game, r.since, r.gone = g, time.Now(), g.Stage == store.Waiting && time.Since(g.Created) >= expiry
	}
	if r.gone {
		return store.ErrNotFound
	}
	r.visits[v] = true
	r.rearrange()
	return nil
}

// rearrange follows any change: it notes who is away, sets the watch and tells everybody.
func (r *room) rearrange() {
	var here [2]bool
	r.watchers = 0
	for v := range r.visits {
		if side, seated := r.state.SideOf(v.holder); seated {
			here[side] = true
		} else {
			r.watchers++
		}
		select {
		case v.changed <- struct{}{}:
		default: // it has yet to look at an earlier change, and will see this one too
		}
	}
	for side, seat := range r.state.Seats {
		if here[side] || seat.Holder == "" || r.state.waiting() {
			r.awaySince[side] = time.Time{}
		} else if r.awaySince[side].IsZero() {
			r.awaySince[side] = time.Now()
		}
	}
	if !r.state.running(r.game.Game) && !r.state.levels().ComputerToMove(r.game.Game) {
		r.endWatch() // what to wait for depends on who is here
	}
	if r.stopWatch == nil && !r.gone {
		r.watch()
	}
}

func (r *room) endWatch() {
	if r.stopWatch != nil {
		r.stopWatch()
		r.stopWatch = nil
	}
}

// watch waits for what happens with no person's act, and keeps the room in memory meanwhile.
func (r *room) watch() {
	g, s := r.game, r.state
	thinking := s.levels().ComputerToMove(g.Game)
	deadline, then := time.Time{}, r.timeUp
	switch {
	case thinking: // it is charged when it has moved, for its search alone
	case s.waiting() && len(r.visits) > 0: // with nobody here, the hall's sweep expires it
		deadline = g.Created.Add(expiry)
	case s.running(g.Game):
		deadline = r.since.Add(s.Left[g.Position().Turn()])
	case g.Stage == store.Playing && len(r.visits) == 0:
		deadline, then = time.Now().Add(linger), r.forget
	}
	if deadline.IsZero() && !thinking || r.hall.open.Err() != nil {
		return
	}
	ctx, cancel := context.WithCancel(r.hall.open)
	r.hall.hold(r.id)
	var timer *time.Timer
	if !deadline.IsZero() {
		timer = time.AfterFunc(time.Until(deadline), func() { r.persist(ctx, then) })
	}
	r.stopWatch = func() {
		if cancel(); timer != nil {
			timer.Stop()
		}
		r.hall.release(r)
	}
	if thinking {
		go r.think(ctx, g, s, r.left())
	}
}

// persist does something of the server's own until it works, or is no longer wanted.
func (r *room) persist(ctx context.Context, act func() error) {
	for {
		r.mu.Lock()
		var err error
		if ctx.Err() == nil {
			err = act()
		}
		r.mu.Unlock()
		if err == nil || ctx.Err() != nil {
			return
		}
		r.hall.log.Error("a room cannot go on", "error", err)
		time.Sleep(retryAfter)
	}
}

func (r *room) timeUp() error {
	if r.state.waiting() {
		return r.cancel()
	}
	return r.change(func(draft) error { return nil })
}

// forget lets a room with nobody in it leave the hall.
func (r *room) forget() error {
	r.endWatch()
	return nil
}

func (r *room) cancel() error {
	if err := r.hall.store.CancelRoom(r.id); err != nil {
		return err
	}
	r.gone = true
	r.hall.waiting.remove(r.id)
	r.endWatch()
	r.rearrange()
	return nil
}

func (r *room) think(ctx context.Context, g *store.Game, s State, left [2]time.Duration) {
	side := g.Position().Turn()
	var clock *engine.Clock
	if s.Clock.Initial > 0 {
		clock = &engine.Clock{Remaining: left[side], Increment: s.Clock.Increment}
	}
	for ctx.Err() == nil {
		move, thought, err := r.hall.computer.Move(ctx, g.Game, engine.Level(s.Seats[side].Level), g.Seed, clock)
		if err == nil {
			r.persist(ctx, func() error {
				r.since = time.Now().Add(-thought)
				return r.change(func(d draft) error { return d.play(move) })
			})
			return
		}
		select {
		case <-time.After(retryAfter): // every engine was busy
		case <-ctx.Done():
		}
	}
}

// left returns each side's time at this moment.
func (r *room) left() [2]time.Duration {
	left := r.state.Left
	if r.state.running(r.game.Game) {
		turn := r.game.Position().Turn()
		left[turn] = max(0, left[turn]-time.Since(r.since))
	}
	return left
}

// change charges the running clock, acts on a copy of the room, stores that and
// makes it the room. If a flag has fallen, that is the change instead.
func (r *room) change(act func(draft) error) (refused error) {
	g, s, charged := *r.game, r.state, time.Now()
	g.Game, s.Left = g.Clone(), r.left()
	if turn := g.Position().Turn(); s.running(g.Game) && s.Left[turn] == 0 {
		_ = g.LoseOnTime(turn) // a running clock means an open game
		refused = oware.ErrGameOver
	} else if err := act(draft{&g, &s}); err != nil {
		return err
	}
	if g.Outcome().Over() && !r.game.Outcome().Over() {
		s.Offer = nil
	}
	s.into(&g)
	if err := r.hall.store.Update(&g); err != nil {
		return err
	}
	// A new turn begins once it is stored, but an offer does not stop the clock.
	if s.Step != r.state.Step {
		charged = time.Now()
	}
	r.game, r.state, r.since = &g, s, charged
	// The room must not leave the hall between one watch and the next.
	defer r.hall.release(r.hall.hold(r.id))
	r.endWatch()
	r.rearrange()
	return refused
}

// play makes a move for the side whose turn it is.
func (d draft) play(move oware.Move) error {
	timed := d.running(d.Game.Game)
	if err := d.Play(move); err != nil {
		return err
	}
	if d.Step, d.Offer = d.Step+1, nil; timed {
		d.Left[move.Side()] += d.Clock.Increment
	}
	if d.levels().ComputerOffersToStop(d.Game.Game) {
		d.Offer = &Offer{Stop, move.Side()}
	}
	if d.Len() >= MaxMoves && !d.Outcome().Over() {
		return d.Agree()
	}
	return nil
}
