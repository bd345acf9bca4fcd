package server

import (
	"context"
	"slices"
	"strings"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/review"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

// maxReviewMoves keeps a review within a request's time.
const maxReviewMoves = 1000

func (s *Server) review(r *request) (any, error) {
	var asked struct {
		lineSpec
		Record string
	}
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	game, err := asked.game()
	if err != nil {
		return nil, err
	}
	if game.Len() > maxReviewMoves {
		return nil, errReviewTooLong
	}
	original, err := recordToAnnotate(asked.Record, game)
	if err != nil {
		return nil, err
	}
	return stream(func(send func(any)) error {
		review, err := review.Of(r.Context(), game, review.Options{
			Nodes: review.UsualNodes, Tables: s.tables.Opened(game.Rules()), Threads: cap(s.engines.study.idle),
			Turn: func(ctx context.Context, search func(context.Context) error) error {
				return s.engines.study.use(ctx, func(ctx context.Context, _ *engine.Engine) error { return search(ctx) })
			},
			Progress: func(done float64) { send(map[string]any{"done": done}) },
		})
		if err == nil {
			send(map[string]any{"review": newReviewView(review, original, r.words)})
		}
		return err
	}), nil
}

// recordToAnnotate reads a record of the game, or makes a bare one if there is no text.
func recordToAnnotate(text string, game *oware.Game) (*record.Record, error) {
	if text == "" {
		return record.New(game), nil
	}
	r, err := record.NewReader(strings.NewReader(text), record.Options{}).Read()
	if err != nil {
		return nil, errBadRequest
	}
	told, err := r.Game()
	if err != nil || r.Rules != game.Rules() || r.Start != game.PositionAt(0) || !slices.Equal(told.Moves(), game.Moves()) {
		return nil, errBadRequest
	}
	return r, nil
}

// These are the types of web/src/review/api.ts.

type reviewedMove struct {
	Account account        `json:"account"`
	Verdict review.Verdict `json:"verdict"`
	Loss    float64        `json:"loss"`
	Fault   *fault         `json:"fault,omitempty"`
}

type fault struct {
	Text       string    `json:"text"`
	Better     []account `json:"better"`
	Punishment []account `json:"punishment"`
	Good       []int     `json:"good"`
}

func newReviewView(r *review.Review, original *record.Record, words *locale.Catalogue) any {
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
	view := map[string]any{
		"start": newPosition(r.Game.PositionAt(0)), "moves": moves, "chances": r.Chances, "accuracy": r.Accuracy, "method": r.Method(words),
	}
	r.Annotate(original, words)
	// A record that has outgrown its format is no reason to withhold the review.
	if text := new(strings.Builder); record.NewWriter(text, record.OGN).Write(original) == nil {
		view["record"] = text.String()
	}
	return view
}
