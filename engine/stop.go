package engine

import (
	"context"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/search"
)

const (
	stopNodes = 150_000
	// Below this chance a game is not worth playing on, even against a person.
	hopeless = 0.02
	// With this many seeds or fewer the search is sure enough of a draw.
	circleSeeds = 8
)

// AcceptsStop reports whether a side would gain nothing by playing on, and so
// should agree to stop with each player taking their own row. The answer is
// the same on every machine, and is no if ctx ends first.
func (e *Engine) AcceptsStop(ctx context.Context, game *oware.Game, side oware.Side) bool {
	stopped := game.Clone()
	if stopped.Agree() != nil || e.acquire(ctx) != nil {
		return false
	}
	defer e.release()
	return e.gainsNothing(ctx, game, side, stopped.Outcome()) && ctx.Err() == nil
}

func (e *Engine) gainsNothing(ctx context.Context, game *oware.Game, side oware.Side, offer oware.Outcome) bool {
	playingOn := func(objective search.Objective) int {
		score := e.searchAfresh(ctx, game, objective, search.Limits{Nodes: stopNodes, Lines: 1})[0].Score
		if side != game.Position().Turn() {
			return -score
		}
		return score
	}
	inPlay := board.Board(game.Position()).InPlay()

	if game.Outcome().Winner == "" && !offer.Winner.Is(side) {
		// An even game with a full board still holds chances, which a draw would give up.
		enough := hopeless
		if offer.Winner == oware.Draw {
			enough = 0.25
			if inPlay <= circleSeeds {
				enough = 0.55
			}
		}
		if search.Expected(playingOn(search.Outcome)) > enough {
			return false
		}
	}
	// With so many seeds in play the margin is too far off to haggle over.
	if !board.Rules(game.Rules()).Set().PlayedOut || inPlay > board.Seeds-board.Majority {
		return true
	}
	return playingOn(search.Margin) < (offer.Score[side]-offer.Score[side.Other()])*search.Seed+search.Seed
}
