package api

import (
	"context"
	"slices"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/app/wire"
	"example.com/oware/record"
)

// maxReviewMoves keeps one review from holding the queue for minutes.
const maxReviewMoves = 1000

func (c *Call) review(ctx context.Context, asked wire.ReviewRequest, send func(wire.ReviewPart)) error {
	game, err := asked.Game()
	if err != nil {
		return err
	}
	if game.Len() > maxReviewMoves {
		return wire.ErrReviewTooLong
	}
	original, err := recordToAnnotate(asked.Record, game)
	if err != nil {
		return err
	}
	voice := asked.Voice(c.Words)
	found, err := c.engines().Review(ctx, game, func(p think.Progress) { send(wire.NewProgress(game, p, voice)) })
	if err != nil {
		return err
	}
	view := wire.NewReview(found, voice)
	found.Annotate(original, c.Words)
	// A record that has outgrown its format is no reason to withhold the review.
	if text := new(strings.Builder); record.NewWriter(text, record.OGN).Write(original) == nil {
		view.Record, view.Caution = text.String(), c.Words.PeerCaution(original)
	}
	send(wire.ReviewPart{Review: view})
	return nil
}

// recordToAnnotate reads a record of the game, or makes a bare one if there is no text.
func recordToAnnotate(text string, game *oware.Game) (*record.Record, error) {
	if text == "" {
		return record.New(game), nil
	}
	r, err := record.NewReader(strings.NewReader(text), record.Options{}).Read()
	if err != nil {
		return nil, wire.ErrBadRequest
	}
	told, err := r.Game()
	if err != nil || r.Rules != game.Rules() || r.Start != game.PositionAt(0) || !slices.Equal(told.Moves(), game.Moves()) {
		return nil, wire.ErrBadRequest
	}
	return r, nil
}
