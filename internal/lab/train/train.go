// Package train makes the engine's network, by self-play under every rule
// set down to the endgame tables and from the tables' own values.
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

// Plan decides what a run that is not interrupted makes of the network that it
// starts from, on any number of threads of one kind of processor.
type Plan struct {
	Rounds     int
	Games      int    // in each round
	Nodes      uint64 // a move in the last round; the first has a tenth
	Seed       uint64
	TableSeeds int  // the size of the largest tables in Sources
	Afresh     bool // it starts from random weights, not from the program's network
}

// Sources are what a run takes from outside.
type Sources struct {
	Tables map[board.Rules]*endgame.Tables // by family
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
	// So many samples are learnt from for each game played, and this share of them is exact.
	lessonsPerGame = 1100
	exactShare     = 0.55
	topRate        = 0.002
	// The lessons grow until the window holds this share of a run's rounds, lest a few games be learnt by heart.
	warmUp = 0.09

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
		fresh := st.playAndLearn(network, from.Tables, heldOut, threads)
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

// windowSize leaves out the games that the network has outgrown.
func (st *state) windowSize() int { return 1 + st.Round*3/4 }

// random returns the chance for one of the round's jobs.
func (st *state) random(job int) *rand.Rand {
	return rand.New(rand.NewPCG(st.Plan.Seed, uint64(st.Round)<<32|uint64(job)))
}

// playAndLearn runs a round's games; one thread first learns from the window.
func (st *state) playAndLearn(network *nnet.Network, tables map[board.Rules]*endgame.Tables, heldOut pitSet, threads int) (all samples) {
	// Early networks learn as much from cheap games.
	nodes := max(1, uint64(float64(st.Plan.Nodes)*(0.1+0.9*math.Pow(st.done(), 3))))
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
				rules := chooseRules(rng)
				played, last := selfPlay(s, rules, tables[rules.Family()], nodes, rng)
				games[i] = samples{heldOut.without(played), heldOut.without(playEndings(last, rules.Set().Moves, tables[rules.Family()], rng))}
			}
		})
	}
	players.Wait()
	for kind := range all {
		lists := make([][]nnet.Sample, len(games))
		for i, game := range games {
			lists[i] = game[kind]
		}
		all[kind] = slices.Concat(lists...)
	}
	return all
}

// learn descends on random samples of the window, at a rate that falls to nothing.
func (st *state) learn() {
	warmth := min(1, float64(len(st.window))/(warmUp*float64(st.Plan.Rounds)))
	rate, rng := topRate*(1-st.done())*math.Sqrt(warmth), st.random(st.Plan.Games)
	chosen, batch := make([]*nnet.Sample, 0, nnet.BatchSize), make([]nnet.Sample, 0, nnet.BatchSize)
	for left := int(warmth * lessonsPerGame * float64(st.Plan.Games)); left > 0; left -= nnet.BatchSize {
		chosen, batch = chosen[:0], batch[:0]
		for i := range nnet.BatchSize {
			kind := searched
			if float64(i) < exactShare*nnet.BatchSize {
				kind = exact
			}
			if list := st.window[rng.IntN(len(st.window))][kind]; len(list) > 0 {
				chosen = append(chosen, &list[rng.IntN(len(list))])
			}
		}
		for _, s := range chosen { // a loop of its own lets the waits for memory overlap
			batch = append(batch, *s)
		}
		st.Learner.Learn(batch, float32(rate))
	}
}

// meanError measures a network on a spread of the samples.
func meanError(network *nnet.Network, list []nnet.Sample) float64 {
	const stride = 53
	sum, count := 0.0, 0
	for i := 0; i < len(list); i += stride {
		sum += math.Abs(float64(list[i].Miss(network)))
		count++
	}
	return sum / float64(max(1, count))
}
