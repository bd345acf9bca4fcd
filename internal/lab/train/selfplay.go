package train

import (
	"context"
	"math/rand/v2"

	"example.com/oware"
	"example.com/oware/internal/board"
	"example.com/oware/internal/search"
)

const (
	// A game opens with up to this many random moves.
	maxRandomOpening = 10
	// The chance of a random move later on, so that the networks also know the
	// boards that bad moves lead to, as most boards in a search are.
	explore = 0.04
	// The weight of what happened next against the search's own score: TD(λ).
	lambda = 0.8
	// Longer games are cut off, so that shuffling does not fill the samples.
	maxGameMoves = 300
	// Games are mostly long quiet endings. Keeping only this share of the boards
	// with so few seeds leaves the network for the part that decides games.
	quietSeeds, quietShare = 10, 0.4
)

// A sample is a board and what a network should say of it: the mover's expected
// result under search.Outcome, and the seeds still to gain under search.Margin.
type sample struct {
	board  board.Board
	target float32
}

// samples holds a list for each search.Objective.
type samples [2][]sample

type step struct {
	sample
	objective search.Objective
	random    bool // the move that followed says nothing about this board
}

// selfPlay plays one game, past 25 seeds to its end, and adds what it teaches to out.
func selfPlay(s *search.Searcher, nodes uint64, rng *rand.Rand, out *samples) {
	game := oware.NewGame(oware.Traditional)
	opening := rng.IntN(maxRandomOpening + 1)
	var steps []step
	for !game.Outcome().Over() && game.Len() < maxGameMoves {
		objective := search.ObjectiveOf(game)
		best := s.Search(context.Background(), game, objective, search.Limits{Nodes: nodes, Lines: 1}, nil).Lines[0]
		move := best.Moves[0]
		if game.Len() < opening || rng.Float64() < explore {
			legal := game.Legal()
			move = legal[rng.IntN(len(legal))]
		}
		b := board.Board(game.Position())
		steps = append(steps, step{sample{b, value(objective, best.Score)}, objective, move != best.Moves[0]})
		if game.Play(move) != nil || game.Repeated() {
			break
		}
	}
	blend(steps)
	for _, st := range steps {
		if st.objective == search.Margin {
			own, opp := st.board.Stores()
			out[search.Margin] = append(out[search.Margin], sample{st.board.WithoutStores(), st.target - float32(own-opp)})
		} else if st.board.InPlay() > quietSeeds || rng.Float64() < quietShare {
			out[search.Outcome] = append(out[search.Outcome], sample{st.board, (st.target + 1) / 2})
		}
	}
}

// value puts a score on a scale that changes sign with the side: -1 to 1, or the final lead.
func value(objective search.Objective, score int) float32 {
	if objective == search.Margin {
		return float32(score) / search.Seed
	}
	return float32(2*search.Expected(score) - 1)
}

// blend mixes into each target those that followed it. The last needs no final
// result, since its search has seen the end.
func blend(steps []step) {
	for i := len(steps) - 2; i >= 0; i-- {
		if now, next := &steps[i], steps[i+1]; !now.random && now.objective == next.objective {
			now.target = (1-lambda)*now.target - lambda*next.target
		}
	}
}
