// Package playout measures how the endgame tables fare under the real rules, by
// having the engine play boards out.
package playout

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/core/board"
)

// Plan says which boards to play, and how well.
type Plan struct {
	Rules              oware.Rules
	Boards             int
	Seeds              int // the most on a board
	MinValue, MaxValue endgame.Value
	Nodes              uint64
	Seed               uint64
}

// draw returns a random board whose value is in the plan's range. Its size is
// even, so that the other seeds can be shared evenly, and each size is as likely.
func (p Plan) draw(tables *endgame.Tables, rng *rand.Rand) (oware.Position, endgame.Value) {
	for seeds := 2 + 2*rng.IntN(p.Seeds/2); ; {
		if seeds < int(p.MinValue) || rng.IntN(1000) == 0 { // a size may have no such board
			seeds = 2 + 2*rng.IntN(p.Seeds/2)
			continue
		}
		// Shuffling seeds and the walls between pits makes every board as likely.
		var pits [oware.Pits]int
		pit := 0
		for _, item := range rng.Perm(seeds + oware.Pits - 1) {
			if item < seeds {
				pits[pit]++
			} else {
				pit++
			}
		}
		store := (board.Seeds - seeds) / 2
		position, _ := oware.NewPosition(pits, [2]int{store, store}, oware.Side(rng.IntN(2))) // it has 48 seeds
		value, _ := tables.Probe(position)
		if p.MinValue <= value && value <= p.MaxValue && !oware.NewGameFrom(position, p.Rules).Outcome().Over() {
			return position, value
		}
	}
}

// Run plays the boards with the tables on both sides, and reports
// each game with the first board's value, one at a time.
func Run(ctx context.Context, p Plan, tables *endgame.Tables, threads int, report func(*oware.Game, endgame.Value)) error {
	var taken atomic.Int64
	var reporting sync.Mutex
	var players sync.WaitGroup
	for range threads {
		players.Go(func() {
			engines := [...]*engine.Engine{engine.New(engine.Options{HashMB: 4}), engine.New(engine.Options{HashMB: 4})}
			for n := taken.Add(1); n <= int64(p.Boards) && ctx.Err() == nil; n = taken.Add(1) {
				start, value := p.draw(tables, rand.New(rand.NewPCG(p.Seed, uint64(n))))
				game := oware.NewGameFrom(start, p.Rules)
				engines[0].Reset()
				engines[1].Reset()
				for {
					move, err := engines[game.Position().Turn()].BestMove(ctx, game, engine.MaxLevel, 0, engine.Limits{Nodes: p.Nodes, Tables: tables})
					if err != nil || game.Play(move) != nil {
						break
					}
				}
				if ctx.Err() == nil {
					reporting.Lock()
					report(game, value)
					reporting.Unlock()
				}
			}
		})
	}
	players.Wait()
	return ctx.Err()
}
