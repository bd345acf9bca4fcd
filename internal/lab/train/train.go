// Package train makes the engine's networks from nothing, by self-play.
//
// Each round plays games with the present networks, then learns from a window
// of the latest samples.
package train

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"example.com/oware/internal/nnet"
	"example.com/oware/internal/search"
)

// Plan decides the result of a run that is not interrupted, on any number of threads.
type Plan struct {
	Rounds int
	Games  int    // in each round
	Nodes  uint64 // a move in the last round; the first has a tenth
	Seed   uint64
}

// Progress is the state of a run after a round.
type Progress struct {
	Round   int
	Samples int // made so far
	// Root mean square errors on the round's games, before learning from them.
	OutcomeError, MarginError float64
}

const (
	windowRounds = 40 // how many rounds' samples are learnt from
	reuse        = 5  // how often a sample is learnt from, on average
	firstRate    = 0.03
	lastRate     = 0.001
	// Margin errors are in seeds, and so larger than Outcome errors.
	marginPace = 0.15
	tableBytes = 256 << 10

	checkpointRounds = 20
)

// Run trains to the end of the plan and returns the networks. It goes on from
// the checkpoint file if there is one, and writes that as it goes and when ctx ends.
func Run(ctx context.Context, plan Plan, threads int, checkpoint string, report func(Progress)) (*nnet.Pair, error) {
	st, err := loadState(checkpoint, plan)
	if err != nil {
		return nil, err
	}
	nets := new(nnet.Pair)
	searchers := make([]*search.Searcher, threads)
	for i := range searchers {
		searchers[i] = search.New(nets, tableBytes, 1)
	}
	for {
		st.Learners[search.Outcome].Quantise(&nets.Outcome)
		st.Learners[search.Margin].Quantise(&nets.Margin)
		if st.Round == plan.Rounds {
			return nets, nil
		}
		fresh := st.play(searchers)
		progress := Progress{st.Round + 1, st.Samples + len(fresh[0]) + len(fresh[1]), 0, 0}
		progress.OutcomeError, progress.MarginError = errorsOf(nets, fresh)
		st.learn(fresh)
		st.Round, st.Samples = progress.Round, progress.Samples
		report(progress)
		if st.Round%checkpointRounds == 0 || st.Round == plan.Rounds || ctx.Err() != nil {
			if err := st.save(checkpoint); err != nil {
				return nil, err
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
}

// done is the share of the plan's rounds already run.
func (st *state) done() float64 { return float64(st.Round) / float64(st.Plan.Rounds) }

// random returns the chance for one of the round's jobs.
func (st *state) random(job int) *rand.Rand {
	return rand.New(rand.NewPCG(st.Plan.Seed, uint64(st.Round)<<32|uint64(job)))
}

// play runs a round's games. Early networks learn as much from cheap ones.
func (st *state) play(searchers []*search.Searcher) (all samples) {
	nodes := max(1, uint64(float64(st.Plan.Nodes)*(0.1+0.9*st.done())))
	games := make([]samples, st.Plan.Games)
	var taken atomic.Int64
	var players sync.WaitGroup
	for _, s := range searchers {
		players.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(games); i = int(taken.Add(1)) - 1 {
				s.Clear()
				selfPlay(s, nodes, st.random(i), &games[i])
			}
		})
	}
	players.Wait()
	for _, game := range games {
		for objective := range all {
			all[objective] = append(all[objective], game[objective]...)
		}
	}
	return all
}

// learn adds a round's samples to the window, and descends on random ones of it.
func (st *state) learn(fresh samples) {
	st.window = append(st.window[max(0, len(st.window)-windowRounds+1):], fresh)
	rate := float32(lastRate + (firstRate-lastRate)*(1+math.Cos(math.Pi*st.done()))/2)
	var learners sync.WaitGroup
	for objective, learner := range st.Learners {
		learners.Go(func() {
			rng := st.random(st.Plan.Games + objective)
			for _, s := range st.draw(rng, objective, reuse*len(fresh[objective])) {
				if search.Objective(objective) == search.Margin {
					learner.Learn(s.board, marginPace*rate, func(out float32) float32 {
						return max(-2, min(2, out-s.target/nnet.MarginSeeds))
					})
				} else {
					learner.Learn(s.board, rate, func(out float32) float32 {
						return float32(1/(1+math.Exp(-float64(out)))) - s.target
					})
				}
			}
		})
	}
	learners.Wait()
}

// draw picks up to n samples from the window. Fetching them ahead of the
// learning lets their cache misses overlap.
func (st *state) draw(rng *rand.Rand, objective, n int) []sample {
	drawn := make([]sample, 0, n)
	for range n {
		if round := st.window[rng.IntN(len(st.window))][objective]; len(round) > 0 {
			drawn = append(drawn, round[rng.IntN(len(round))])
		}
	}
	return drawn
}

func errorsOf(nets *nnet.Pair, fresh samples) (outcome, margin float64) {
	rms := func(list []sample, predict func(sample) float64) float64 {
		sum := 0.0
		for _, s := range list {
			miss := predict(s) - float64(s.target)
			sum += miss * miss
		}
		return math.Sqrt(sum / float64(max(1, len(list))))
	}
	return rms(fresh[search.Outcome], func(s sample) float64 { return search.Expected(nets.Outcome.Evaluate(s.board)) }),
		rms(fresh[search.Margin], func(s sample) float64 { return float64(nets.Margin.Evaluate(s.board)) / search.Seed })
}
