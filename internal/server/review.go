package server

import (
	"context"

	"example.com/oware/engine"
	"example.com/oware/internal/coach"
	"example.com/oware/internal/locale"
)

// maxReviewMoves keeps a review within a request's time.
const maxReviewMoves = 1000

func (s *Server) review(r *request) (any, error) {
	game, err := r.line()
	if err != nil {
		return nil, err
	}
	if game.Len() > maxReviewMoves {
		return nil, errReviewTooLong
	}
	return stream(func(send func(any)) error {
		review, err := coach.ReviewGame(r.Context(), game, coach.ReviewOptions{
			Nodes: coach.ReviewNodes, Tables: s.tables.Opened(game.Rules()), Threads: cap(s.engines.study.idle),
			Turn: func(ctx context.Context, search func(context.Context) error) error {
				return s.engines.study.use(ctx, func(ctx context.Context, _ *engine.Engine) error { return search(ctx) })
			},
			Progress: func(done float64) { send(map[string]any{"done": done}) },
		})
		if err == nil {
			send(map[string]any{"review": newReviewView(review, r.words)})
		}
		return err
	}), nil
}

// These are the types of web/src/review/api.ts.

type reviewedMove struct {
	Account account       `json:"account"`
	Verdict coach.Verdict `json:"verdict"`
	Loss    float64       `json:"loss"`
	Fault   *fault        `json:"fault,omitempty"`
}

type fault struct {
	Text       string    `json:"text"`
	Better     []account `json:"better"`
	Punishment []account `json:"punishment"`
	Good       []int     `json:"good"`
}

func newReviewView(r *coach.Review, words *locale.Catalogue) any {
	moves := make([]reviewedMove, len(r.Moves))
	for n, played := range newAccounts(r.Game, 0, words) {
		m := r.Moves[n]
		moves[n] = reviewedMove{Account: played, Verdict: m.Verdict, Loss: m.Loss}
		if !m.Verdict.IsFault() {
			continue
		}
		moves[n].Fault = &fault{
			Text:       m.Explain(words),
			Better:     newAccounts(r.Instead(n, m.Better), n, words),
			Punishment: newAccounts(r.Instead(n, m.Played), n+1, words),
			Good:       numbers(m.Good),
		}
	}
	return map[string]any{
		"start": newPosition(r.Game.PositionAt(0)), "moves": moves, "chances": r.Chances, "accuracy": r.Accuracy, "method": r.Method(words),
	}
}
