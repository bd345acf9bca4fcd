// Command parity does the same work natively and in WebAssembly, so that their results and speeds can be compared.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"os"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/review"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/core/search"
)

// work says what to do. A zero field skips its part.
type work struct{ depth, seeds, reviewed int }

type result struct {
	Kernel        string
	Nodes         uint64
	SearchSeconds float64
	Games         []string
	Chances       []float64
	ReviewSeconds float64
}

func main() {
	var w work
	flag.IntVar(&w.depth, "depth", 0, "search as oware bench does, to this depth")
	flag.IntVar(&w.seeds, "seeds", 0, "have each level below the top play itself with so many seeds of chance")
	flag.IntVar(&w.reviewed, "review", 0, "review so many moves of a game of level 7")
	flag.Parse()
	r, err := w.do(context.Background())
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(r)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (w work) do(ctx context.Context) (r result, err error) {
	r.Kernel = nnet.Kernel()
	if w.depth > 0 {
		nodes, elapsed, err := search.Bench(ctx, w.depth)
		if err != nil {
			return r, err
		}
		r.Nodes, r.SearchSeconds = nodes, elapsed.Seconds()
	}
	const longest = 300
	for level := engine.MinLevel; level < engine.MaxLevel; level++ {
		for seed := range w.seeds {
			game, err := play(ctx, oware.Rules(seed%len(board.AllRules())), level, uint64(seed), longest)
			if err != nil {
				return r, err
			}
			r.Games = append(r.Games, oware.Letters(game.Moves()))
		}
	}
	if w.reviewed > 0 {
		r.Chances, r.ReviewSeconds, err = timeReview(ctx, w.reviewed)
	}
	return r, err
}

func play(ctx context.Context, rules oware.Rules, level engine.Level, seed uint64, moves int) (*oware.Game, error) {
	e, game := engine.New(engine.Options{}), oware.NewGame(rules)
	for game.Len() < moves && !game.Outcome().Over() {
		move, err := e.BestMove(ctx, game, level, seed, engine.Limits{})
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return nil, err
		}
	}
	return game, nil
}

// timeReview reviews the first game that is long enough. Level 7 makes faults, which take the longest.
func timeReview(ctx context.Context, moves int) (chances []float64, seconds float64, err error) {
	for seed := uint64(0); ; seed++ {
		game, err := play(ctx, oware.Abapa, 7, seed, moves)
		if err != nil {
			return nil, 0, err
		} else if game.Len() < moves {
			continue
		}
		start := time.Now()
		judged, err := review.Of(ctx, game, review.Options{Nodes: review.UsualNodes})
		if err != nil {
			return nil, 0, err
		}
		return judged.Chances, time.Since(start).Seconds(), nil
	}
}
