package train

import (
	"context"
	"math/rand/v2"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/core/search"
)

const (
	// A game opens with up to this many random moves.
	maxRandomOpening = 10
	// The chance of a random move later on, so that the network also knows the
	// boards that bad moves lead to, as most boards in a search are.
	explore = 0.07
	// The chance that a game starts from scattered seeds, as a set-up position may.
	scattered = 0.03
	// The weight of what happened next against the search's own score: TD(λ).
	lambda = 0.75
	// Longer games are cut off, so that shuffling does not fill the samples.
	maxGameMoves = 200
)

// selfPlay plays for the margin until the tables know the board, and returns
// what that teaches and the last board.
func selfPlay(s *search.Searcher, tables *endgame.Tables, nodes uint64, rng *rand.Rand) (samples []nnet.Sample, last board.Board) {
	game := oware.NewGame(oware.Traditional)
	if rng.Float64() < scattered {
		game = oware.NewGameFrom(scatter(rng), oware.Traditional)
	}
	opening := rng.IntN(maxRandomOpening + 1)
	var followed []bool // whether the game went on with the best move
	for !game.Outcome().Over() && !game.Repeated() && game.Len() < maxGameMoves {
		if _, known := tables.Probe(game.Position()); known {
			break
		}
		limits := search.Limits{Nodes: nodes, Lines: 1, Tables: tables, TrustTables: true}
		best := s.Search(context.Background(), game, search.Margin, limits, nil).Lines[0]
		move := best.Moves[0]
		if game.Len() < opening || rng.Float64() < explore {
			legal := game.Legal()
			move = legal[rng.IntN(len(legal))]
		}
		samples = append(samples, nnet.Sample{
			Board: board.Board(game.Position()), Gain: float32(best.Score) / search.Seed, Best: 1 << (best.Moves[0] % board.RowPits),
		})
		followed = append(followed, move == best.Moves[0])
		_ = game.Play(move) // it is legal
	}
	// Up to here a sample's gain is the whole final lead, which only changes sign with the side.
	for i := len(samples) - 2; i >= 0; i-- {
		if followed[i] {
			samples[i].Gain = (1-lambda)*samples[i].Gain - lambda*samples[i+1].Gain
		}
	}
	for i := range samples {
		samples[i].Gain -= float32(lead(samples[i].Board))
	}
	return samples, board.Board(game.Position())
}

func lead(b board.Board) int {
	own, opp := b.Stores()
	return own - opp
}

// scatter drops any number of seeds, in heaps of very uneven sizes.
func scatter(rng *rand.Rand) oware.Position {
	var rows [2]board.Row
	seeds := 1 + rng.IntN(board.Seeds)
	rows[0].Store = (board.Seeds - seeds) / 2
	rows[1].Store = board.Seeds - seeds - rows[0].Store
	for seeds > 0 {
		heap := 1 + rng.IntN(1+rng.IntN(1+rng.IntN(seeds)))
		rows[rng.IntN(2)].Pits[rng.IntN(board.RowPits)] += heap
		seeds -= heap
	}
	return oware.Position(board.New(rows[0], rows[1], false))
}
