package search

import (
	"context"
	"time"

	"example.com/oware"
	"example.com/oware/internal/core/nnet"
)

// BenchDepth is the depth at which Bench's node count is the engine's signature.
const BenchDepth = 25

// The stages of a game, a heap that laps, each rule set and both objectives.
var benchGames = []struct {
	rules    oware.Rules
	position string
}{
	{oware.Abapa, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"},
	{oware.Abapa, "6-5-0-6-5-1-7-0-6-6-5-1-0-0-S"},
	{oware.Abapa, "1-3-0-11-2-1-0-3-1-12-2-2-5-5-N"},
	{oware.Abapa, "2-0-1-4-15-0-1-0-3-0-8-1-7-6-S"},
	{oware.Awari, "0-2-3-1-6-2-1-4-0-2-5-1-10-11-N"},
	{oware.PlayStrategy, "1-0-2-1-3-5-0-2-1-4-0-1-14-14-S"},
	{oware.Abapa, "1-2-0-1-0-2-2-1-0-1-1-1-18-18-N"},
	{oware.Traditional, "2-1-0-3-1-1-0-2-1-3-0-1-26-7-S"},
}

// Bench searches a fixed set of positions on one thread, and returns the nodes
// visited and the time that took.
func Bench(ctx context.Context, depth int) (nodes uint64, elapsed time.Duration, err error) {
	s := New(nnet.Embedded(), 16<<20, 1)
	for _, g := range benchGames {
		position, err := oware.ParsePosition(g.position)
		if err != nil {
			return 0, 0, err
		}
		game := oware.NewGameFrom(position, g.rules)
		s.Clear()
		r := s.Search(ctx, game, ObjectiveOf(game), Limits{Depth: depth, Lines: 1}, nil)
		nodes, elapsed = nodes+r.Nodes, elapsed+r.Elapsed
	}
	return nodes, elapsed, ctx.Err()
}
