package think

import (
	"context"

	"example.com/oware"
	"example.com/oware/internal/coach/review"
)

// keptReviews is how many finished reviews are remembered.
const keptReviews = 128

// reviewer is the share of the review under way. Others wait for it, so it must not wait behind its own visitor's analyses.
const reviewer = "\x00review"

// Progress is how a review is getting on.
type Progress struct {
	Place int           // in the queue: 1 is next, and 0 has begun
	Done  float64       // the share of the moves judged
	First *review.Found // the first fault found, to be read meanwhile
}

// reviewKey is all that a review depends on.
type reviewKey struct {
	rules      oware.Rules
	start      oware.Position
	moves      string
	tableSeeds int
}

// Review judges a game when its turn comes: reviews run one after another, so that in a
// crowd the first are not as slow as the last. Progress, if not nil, is called in the caller's
// goroutine, and not at all for a review that was kept. The result is shared, and must not be changed.
func (s Share) Review(ctx context.Context, game *oware.Game, progress func(Progress)) (*review.Review, error) {
	if err := s.thinker.network(ctx); err != nil {
		return nil, err
	}
	t := s.thinker
	options := review.Options{Nodes: review.UsualNodes, Tables: t.OpenedTables(ctx, game.Rules()), Threads: t.study.size}
	key := reviewKey{game.Rules(), game.PositionAt(0), oware.Letters(game.Moves()), options.Tables.Seeds(game.Rules())}
	result, kept := t.reviewed.Get(key)
	if !kept {
		err := s.queue(ctx, progress, func(ctx context.Context, post func(Progress)) error {
			if result, kept = t.reviewed.Get(key); kept {
				return nil // someone ahead asked for the same game
			}
			post(Progress{})
			options.Progress = func(done float64, first *review.Found) { post(Progress{Done: done, First: first}) }
			judged, err := s.judge(ctx, game, options)
			if err == nil {
				result = *judged
				t.reviewed.Add(key, result)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	result.Game = game // the same moves may have ended otherwise, as by resignation
	return &result, nil
}

// queue runs work once the reviews ahead of it are over.
func (s Share) queue(ctx context.Context, progress func(Progress), work func(context.Context, func(Progress)) error) error {
	return relay(progress, func(post func(Progress)) error {
		return s.thinker.reviews.admit(s.visitor, func(r *request) error {
			r.moved = func(place int) { post(Progress{Place: place}) }
			return r.turn(ctx, func(ctx context.Context) error { return work(ctx, post) })
		})
	})
}

// judge takes turns with the analyses. A review has small engines of its own, so it needs only the seat.
func (s Share) judge(ctx context.Context, game *oware.Game, options review.Options) (judged *review.Review, err error) {
	err = s.thinker.study.admit(reviewer, func(r *request) (err error) {
		options.Turn = r.turn
		judged, err = s.thinker.judge(ctx, game, options)
		return err
	})
	return judged, err
}
