package room

import (
	"context"
	"time"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
)

const (
	// A game with nobody in it is held this long, so that a reload does not forget who is away.
	linger = 2 * play.ClaimAfter
	// retryAfter is the pause before the store or the engines are tried again.
	retryAfter = time.Second
)

// watch waits for what happens with no person's act, and keeps the room in memory meanwhile.
func (r *room) watch() {
	g := r.game
	var wait func(context.Context) (then func())
	switch {
	case r.hall.open.Err() != nil:
		return
	case r.paused:
		wait = after(retryAfter, r.timeUp)
	case g.ComputerToMove():
		wait = func(ctx context.Context) func() { return r.think(ctx, g.Game) }
	case g.Waiting() && len(r.visits) > 0: // with nobody here, the hall's sweep expires it
		wait = after(time.Until(g.Created.Add(expiry)), r.timeUp)
	case g.AwaitsFirstMove():
		wait = after(r.grace(), r.noShow)
	case g.Running():
		wait = after(g.Left[g.Turn()]-r.elapsed(), r.timeUp)
	case g.Stage() == saved.Playing && len(r.visits) == 0:
		wait = after(linger, r.endWatch)
	default:
		return
	}
	ctx, cancel := context.WithCancel(r.hall.open)
	r.hall.hold(r.id)
	r.stopWatch = func() {
		cancel()
		r.hall.release(r)
	}
	go func() {
		if then := wait(ctx); ctx.Err() == nil {
			r.mu.Lock()
			defer r.mu.Unlock()
			if ctx.Err() == nil { // another change may have come first
				then()
			}
		}
	}()
}

func (r *room) endWatch() {
	if r.stopWatch != nil {
		r.stopWatch()
		r.stopWatch = nil
	}
}

func after(delay time.Duration, then func()) func(context.Context) func() {
	return func(ctx context.Context) func() {
		select {
		case <-time.After(delay):
		case <-ctx.Done():
		}
		return then
	}
}

// timeUp has nobody to tell of a failure, which pauses the room and so is tried again.
func (r *room) timeUp() {
	if r.expired() {
		_ = r.cancel()
	} else {
		_ = r.change(r.elapsed())
	}
}

// think finds the computer's move, and returns what plays it.
func (r *room) think(ctx context.Context, g play.Game) func() {
	move, thought, err := g.Reply(ctx, r.hall.computer(g.Seats[g.Turn().Other()].Holder))
	if err != nil { // every engine was busy
		return after(retryAfter, r.renew)(ctx)
	}
	return func() { _ = r.change(thought, move) } // a failure pauses the room, and it thinks again
}
