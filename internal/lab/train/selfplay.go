package train

import (
	"context"
	"math"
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

// chooseRules gives most games to the tournament's moves, and the most of the rest to a game with heads of its own.
func chooseRules(rng *rand.Rand) board.Rules {
	const usual, ownHeads, other = 20, 5, 1
	for all := board.AllRules(); ; {
		rules, share := all[rng.IntN(len(all))], other
		if moves := rules.Set().Moves; moves.SinglesLast {
			share = ownHeads
		} else if moves == (board.MoveRules{}) {
			share = usual
		}
		if rng.IntN(usual) < share {
			return rules
		}
	}
}

// A step is a board of a game and what its search found.
type step struct {
	board    board.Board
	gain     float32
	best     int
	followed bool // the game went on with the best move
}

// selfPlay plays for the margin until the tables know the board, and returns what that teaches and the last board.
func selfPlay(s *search.Searcher, rules board.Rules, tables *endgame.Tables, nodes uint64, rng *rand.Rand) ([]nnet.Sample, board.Board) {
	b := board.Board(oware.NewGame(oware.Rules(rules)).Position())
	if rng.Float64() < scattered {
		b = scatter(rng)
	}
	var game *oware.Game
	var steps []step
	known := tables.Seeds(oware.Rules(rules))
	for opening := rng.IntN(maxRandomOpening + 1); len(steps) < maxGameMoves; b = board.Board(game.Position()) {
		// The stores are emptied after each harvest, so that 25 seeds end no game.
		if game == nil || b != b.WithoutStores() {
			b = b.WithoutStores()
			game = oware.NewGameFrom(oware.Position(b), oware.Rules(rules))
		}
		if b.InPlay() <= known || game.Outcome().Over() || game.Repeated() {
			break
		}
		limits := search.Limits{Nodes: nodes, Lines: 1, Tables: tables, TrustTables: true}
		best := s.Search(context.Background(), game, search.Margin, limits, nil).Lines[0]
		move := best.Moves[0]
		if len(steps) < opening || rng.Float64() < explore {
			legal := game.Legal()
			move = legal[rng.IntN(len(legal))]
		}
		steps = append(steps, step{b, float32(best.Score) / search.Seed, int(best.Moves[0] % board.RowPits), move == best.Moves[0]})
		_ = game.Play(move) // it is legal
	}
	return lessonsOf(steps, rules.Set().Moves), b
}

// lessonsOf mixes into each step's gain what came of it.
func lessonsOf(steps []step, rules board.MoveRules) []nnet.Sample {
	samples := make([]nnet.Sample, len(steps))
	for i := len(steps) - 1; i >= 0; i-- {
		s := &steps[i]
		if s.followed && i+1 < len(steps) {
			s.gain += lambda * (gainBy(s.board, steps[i+1].board, steps[i+1].gain) - s.gain)
		}
		samples[i] = nnet.NewSample(s.board, rules)
		samples[i].Gain, samples[i].Best = int16(math.Round(float64(s.gain*nnet.Seed))), 1<<s.best
	}
	return samples
}

// gainBy returns the seeds that a move gains, given the gain of the board that it leads to.
func gainBy(before, after board.Board, later float32) float32 {
	if !after.SameMover(before) {
		later = -later
	}
	return float32(before.InPlay()-after.InPlay()) + later
}

// scatter drops any number of seeds, in heaps of very uneven sizes.
func scatter(rng *rand.Rand) board.Board {
	var rows [2]board.Row
	seeds := 1 + rng.IntN(board.Seeds)
	for seeds > 0 {
		heap := 1 + rng.IntN(1+rng.IntN(1+rng.IntN(seeds)))
		rows[rng.IntN(2)].Pits[rng.IntN(board.RowPits)] += heap
		seeds -= heap
	}
	return board.New(rows[0], rows[1], false)
}
