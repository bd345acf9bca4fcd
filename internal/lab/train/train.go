// Package train makes the engine's network from random weights, by self-play
// down to the endgame tables and from the tables' own values.
//
// While a round's games are played, the network learns from a window of earlier ones.
package train

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/core/search"
)

// Plan decides the result of a run that is not interrupted, on any number of threads of one kind of processor.
type Plan struct {
	Rounds     int
	Games      int    // in each round
	Nodes      uint64 // a move in the last round; the first has a fifth
	Seed       uint64
	TableSeeds int // the size of the tables in Sources
}

// Sources are what a run takes from outside.
type Sources struct {
	Tables *endgame.Tables
	// HeldOut are boards that will measure the network. Neither they nor the
	// boards after their moves are learnt from, with any stores.
	HeldOut []oware.Position
}

// Progress is the state of a run after a round.
type Progress struct {
	Round int
	// Samples made so far, and the mean error in seeds on the round's own, before learning from them.
	Searched, Exact           int
	SearchedError, ExactError float64
}

// The kinds of sample.
const (
	searched = iota
	exact
)

// samples holds a list of each kind.
type samples [2][]nnet.Sample

const (
	windowRounds = 250 // how many rounds' samples are learnt from
	// So many samples are learnt from for each game played, and this share of them is exact.
	lessonsPerGame = 360
	exactShare     = 0.33
	batchSize      = 4096
	topRate        = 0.0025
	warmUpRounds   = 4

	tableBytes       = 64 << 10
	checkpointRounds = 20
)

// Run trains to the end of the plan and returns the network. It goes on from
// the checkpoint file if there is one, and writes that as it goes and when ctx ends.
func Run(ctx context.Context, plan Plan, from Sources, threads int, checkpoint string, report func(Progress)) (*nnet.Network, error) {
	st, err := loadState(checkpoint, plan)
	if err != nil {
		return nil, err
	}
	heldOut := withChildren(from.HeldOut)
	for st.Round < plan.Rounds {
		network := st.Learner.Network()
		fresh := st.playAndLearn(network, from.Tables, threads)
		for kind := range fresh {
			fresh[kind] = slices.DeleteFunc(fresh[kind], func(s nnet.Sample) bool { return heldOut[pitsOf(s.Board)] })
		}
		st.window = append(st.window[max(0, len(st.window)-st.windowSize()+1):], fresh)
		st.Round, st.Searched, st.Exact = st.Round+1, st.Searched+len(fresh[searched]), st.Exact+len(fresh[exact])
		report(Progress{st.Round, st.Searched, st.Exact, meanError(network, fresh[searched]), meanError(network, fresh[exact])})
		if st.Round%checkpointRounds == 0 || st.Round == plan.Rounds || ctx.Err() != nil {
			if err := st.save(checkpoint); err != nil {
				return nil, err
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return st.Learner.Network(), nil
}

// done is the share of the plan's rounds already run.
func (st *state) done() float64 { return float64(st.Round) / float64(st.Plan.Rounds) }

// windowSize is small at first, while the network soon outgrows its games.
func (st *state) windowSize() int { return min(windowRounds, 1+st.Round/3) }

// random returns the chance for one of the round's jobs.
func (st *state) random(job int) *rand.Rand {
	return rand.New(rand.NewPCG(st.Plan.Seed, uint64(st.Round)<<32|uint64(job)))
}

// playAndLearn runs a round's games; one thread first learns from the window.
func (st *state) playAndLearn(network *nnet.Network, tables *endgame.Tables, threads int) (all samples) {
	// Early networks learn as much from cheap games.
	nodes := max(1, uint64(float64(st.Plan.Nodes)*(0.2+0.8*st.done())))
	games := make([]samples, st.Plan.Games)
	var taken atomic.Int64
	var players sync.WaitGroup
	for thread := range threads {
		players.Go(func() {
			if thread == 0 && len(st.window) > 0 {
				st.learn()
			}
			s := search.New(network, tableBytes, 1)
			for i := int(taken.Add(1)) - 1; i < len(games); i = int(taken.Add(1)) - 1 {
				s.Clear()
				rng := st.random(i)
				played, last := selfPlay(s, tables, nodes, rng)
				games[i] = samples{played, playEndings(last, tables, rng)}
			}
		})
	}
	players.Wait()
	for _, game := range games {
		for kind := range all {
			all[kind] = append(all[kind], game[kind]...)
		}
	}
	return all
}

// learn descends on random samples of the window, at a rate that falls to nothing.
func (st *state) learn() {
	rate := topRate * (1 - st.done()) * min(1, float64(st.Round)/warmUpRounds)
	rng, batch := st.random(st.Plan.Games), make([]nnet.Sample, 0, batchSize)
	for left := lessonsPerGame * st.Plan.Games; left > 0; left -= batchSize {
		batch = batch[:0]
		for i := range batchSize {
			kind := searched
			if float64(i) < exactShare*batchSize {
				kind = exact
			}
			if list := st.window[rng.IntN(len(st.window))][kind]; len(list) > 0 {
				batch = append(batch, list[rng.IntN(len(list))])
			}
		}
		st.Learner.Learn(batch, float32(rate))
	}
}

// meanError measures a network on a spread of the samples.
func meanError(network *nnet.Network, list []nnet.Sample) float64 {
	const stride = 7
	judge, sum, count := nnet.NewJudge(network, 0), 0.0, 0
	for i := 0; i < len(list); i += stride {
		sum += math.Abs(float64(judge.Judge(list[i].Board).Gain)/nnet.Seed - float64(list[i].Gain))
		count++
	}
	return sum / float64(max(1, count))
}

// pitsOf returns what the network sees of a board.
func pitsOf(b board.Board) [2]uint64 {
	const pitBytes = 1<<(8*board.RowPits) - 1
	own, opp := b.Words()
	return [2]uint64{own & pitBytes, opp & pitBytes}
}

func withChildren(positions []oware.Position) map[[2]uint64]bool {
	set := map[[2]uint64]bool{}
	for _, p := range positions {
		b := board.Board(p)
		set[pitsOf(b)] = true
		for moves := b.Sowable(); moves != 0; moves = moves.Rest() {
			set[pitsOf(b.Play(moves.First(), board.Abapa.Set().Moves))] = true
		}
	}
	return set
}
