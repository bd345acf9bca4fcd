package engine

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/core/novice"
	"example.com/oware/internal/core/search"
)

// Level is a playing strength, from MinLevel, which a beginner beats, to
// MaxLevel, which holds nothing back.
type Level int

// The range of levels.
const (
	MinLevel Level = 1
	MaxLevel Level = 10
)

// A style is how a level below the top plays: as a novice, or by a search of so
// many nodes whose scores it misjudges by up to so many log-odds.
type style struct {
	novice   novice.Skill
	nodes    uint64
	misjudge float64
}

var styles = [MaxLevel]style{
	1: {novice: novice.Skill{Depth: 1, Sight: 0.1, Whim: 1}},
	2: {novice: novice.Skill{Depth: 2, Sight: 0.18, Whim: 1}},
	3: {novice: novice.Skill{Depth: 2, Sight: 0.5, Whim: 1}},
	4: {novice: novice.Skill{Depth: 3, Sight: 0.88, Whim: 1}},
	5: {nodes: 10, misjudge: 3.2},
	6: {nodes: 20, misjudge: 1.72},
	7: {nodes: 50, misjudge: 1.27},
	8: {nodes: 120, misjudge: 0.71},
	9: {nodes: 420, misjudge: 0.38},
}

const (
	// topNodes is MaxLevel's search for each thread, when nothing else limits it.
	topNodes           = 5_000_000
	levelledTableBytes = 256 << 10
)

// BestMove returns the move that a level plays. Below MaxLevel it depends on
// nothing but the game, the seed and the version of this package, unless limits
// or ctx cut the search short.
// MaxLevel searches as far as limits allow, or five million nodes a thread if
// they set no end; for the opening book, ask ChooseFromBook first.
// The errors are those of Analyse, and a level out of range.
func (e *Engine) BestMove(ctx context.Context, game *oware.Game, level Level, seed uint64, limits Limits) (oware.Move, error) {
	if level < MinLevel || level > MaxLevel {
		return 0, fmt.Errorf("there is no level %d: choose %d to %d", level, MinLevel, MaxLevel)
	}
	bounds, err := limits.forSearch(game)
	if err != nil {
		return 0, err
	}
	if len(bounds.Moves) == 0 {
		bounds.Moves = game.Legal()
	}
	if len(bounds.Moves) == 1 {
		return bounds.Moves[0], nil
	}
	if err := e.acquire(ctx); err != nil {
		return 0, err
	}
	defer e.release()
	if level == MaxLevel {
		if bounds.Depth == 0 && bounds.Nodes == 0 && bounds.Time == 0 && bounds.Clock == nil {
			bounds.Nodes = topNodes * uint64(e.options.Threads)
		}
		bounds.Lines = 1
		return e.searcher().Search(ctx, game, search.ObjectiveOf(game), bounds, nil).Lines[0].Moves[0], nil
	}
	s, rng := styles[level], chance(game, seed)
	if s.nodes == 0 {
		return novice.Choose(game, bounds.Moves, s.novice, rng), nil
	}
	bounds.Nodes, bounds.Lines, bounds.Tables = min(s.nodes, cmp.Or(bounds.Nodes, s.nodes)), 0, nil
	return misjudge(e.searchAfresh(ctx, game, search.ObjectiveOf(game), bounds), int(s.misjudge*search.One), rng), nil
}

// chance gives each move of a game its own luck, which the seed decides.
func chance(game *oware.Game, seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(seed, board.Board(game.Position()).Hash()+uint64(game.Len())))
}

// searchAfresh runs a search that gives the same result on every machine.
func (e *Engine) searchAfresh(ctx context.Context, game *oware.Game, objective search.Objective, bounds search.Limits) []search.Line {
	if e.levelled == nil {
		e.levelled = search.New(nnet.Embedded(), levelledTableBytes, 1)
	}
	e.levelled.Clear()
	return e.levelled.Search(ctx, game, objective, bounds, nil).Lines
}

// misjudge picks the best move after adding up to so much to each score. The
// error is bounded, so a move that is plainly bad is never played.
func misjudge(lines []search.Line, most int, rng *rand.Rand) (choice oware.Move) {
	best := math.MinInt
	for _, line := range lines {
		score := line.Score
		if _, forced := search.Forced(score); !forced {
			score += rng.IntN(most + 1)
		}
		if score > best {
			best, choice = score, line.Moves[0]
		}
	}
	return choice
}
