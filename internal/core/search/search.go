// Package search finds the best moves of a game: iterative deepening over a
// principal variation search, on threads that share one hash table.
//
// A node is a move played and its board judged. On one thread, with no limit of
// time, a search visits the same nodes on every machine.
package search

import (
	"context"
	"sync"
	"time"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/system/machine"
)

// The most that a user may ask for.
const (
	MaxHashMB  = 32 << 10
	MaxThreads = 256
)

// Limits say when a search ends and what it reports. A zero field sets no limit.
type Limits struct {
	Depth  int
	Nodes  uint64
	Time   time.Duration
	Clock  *Clock
	Lines  int          // how many of the best moves get an exact score
	Moves  []oware.Move // the moves to choose from, all legal
	Tables *endgame.Tables
	// TrustTables ends a line at a table's value, under Margin. That suits training, but wins no game.
	TrustTables bool
}

// Result is what a search has found.
type Result struct {
	Depth   int
	Nodes   uint64
	Elapsed time.Duration
	Lines   []Line // the best first
}

// Line is a move, the play expected to follow it, and its score for the mover.
type Line struct {
	Moves []oware.Move
	Score int
}

// Searcher runs one search at a time, and remembers what earlier ones found.
type Searcher struct {
	table   table
	control control
	workers []*worker
	root    oware.Position // of the last search: what it found does not age while that stays
}

// judgeBytes is each thread's memory of the network's judgements.
const judgeBytes = 2 << 20

// New returns a searcher with a hash table of the given size.
func New(network *nnet.Network, tableBytes, threads int) *Searcher {
	s := &Searcher{table: table{buckets: machine.MakeInHugePages[bucket](max(1, tableBytes/bucketBytes))}}
	for range threads {
		s.workers = append(s.workers, &worker{judge: nnet.NewJudge(network, min(tableBytes, judgeBytes)), table: &s.table, control: &s.control})
	}
	return s
}

// Clear forgets all earlier searches.
func (s *Searcher) Clear() {
	clear(s.table.buckets)
	s.table.age, s.root = 0, oware.Position{}
}

// ObjectiveOf returns what a game is played for: the margin, once the winner is settled.
func ObjectiveOf(game *oware.Game) Objective {
	if game.Outcome().Winner != "" {
		return Margin
	}
	return Outcome
}

// Search looks for the best moves of a game that is not over, until a limit is
// reached, the result is forced or ctx ends. It always finishes depth 1. If
// report is not nil, it is called after each depth searched.
func (s *Searcher) Search(ctx context.Context, game *oware.Game, objective Objective, limits Limits, report func(Result)) Result {
	s.control.begin(ctx.Done(), limits)
	if root := game.Position(); root != s.root {
		s.root = root
		s.table.age++
	}
	moves := rootMoves(game, limits.Moves)
	wanted := moves.Count()
	if limits.Lines > 0 {
		wanted = min(wanted, limits.Lines)
	}
	for _, w := range s.workers {
		w.prepare(game, objective, limits)
		w.listRoots(moves)
		w.nextPoll, w.finished = 0, 1
	}

	var helpers sync.WaitGroup
	for i, w := range s.workers[1:] {
		// Helpers fill the table. Every other one takes longer strides, to run ahead.
		helpers.Go(func() {
			for depth := 2; depth <= MaxDepth && w.iterate(depth, wanted); {
				depth += 2 - i%2
			}
			w.count()
		})
	}
	depth := s.deepen(limits, wanted, report)
	s.control.stop.Store(true)
	helpers.Wait()
	best := s.workers[0] // or a helper that got further, unless it has missed an ending
	for _, w := range s.workers[1:] {
		known, found := best.roots[0].score, w.roots[0].score
		if w.finished > depth && limits.Depth == 0 && (!isEnd(known) || found > known) {
			best, depth = w, w.finished
		}
	}
	return best.result(depth, wanted)
}

// deepen runs the main worker's iterations, and returns the last depth finished.
func (s *Searcher) deepen(limits Limits, wanted int, report func(Result)) int {
	w, steady := s.workers[0], 0
	for depth := 1; ; depth++ {
		if report != nil {
			report(w.result(depth, wanted))
		}
		if depth == limits.Depth || depth == MaxDepth || w.solved(depth, wanted) {
			return depth
		}
		if c := limits.Clock; c != nil && (len(w.roots) == 1 || c.spent(time.Since(s.control.start), steady)) {
			return depth
		}
		best := w.roots[0].node.move
		if !w.iterate(depth+1, wanted) {
			return depth
		}
		if steady++; w.roots[0].node.move != best {
			steady = 0
		}
	}
}

func rootMoves(game *oware.Game, chosen []oware.Move) (moves board.Moves) {
	if len(chosen) == 0 {
		return board.Board(game.Position()).Legal(board.Rules(game.Rules()).Set().Moves)
	}
	for _, m := range chosen {
		moves |= board.Only(int(m) % board.RowPits)
	}
	return moves
}

func (w *worker) result(depth, wanted int) Result {
	result := Result{depth, w.count(), time.Since(w.control.start), make([]Line, wanted)}
	for i := range result.Lines {
		r := &w.roots[i]
		moves := make([]oware.Move, r.line.length)
		b := w.path[len(w.path)-1]
		for ply, pit := range r.line.moves[:len(moves)] {
			moves[ply] = oware.Move(pit) + oware.Move(oware.Position(b).Turn())*board.RowPits
			b = b.Play(int(pit), w.rules.Moves)
		}
		result.Lines[i] = Line{moves, r.score}
	}
	return result
}
