// Package review judges every move of a game, and explains its faults.
package review

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/core/board"
)

const (
	// UsualNodes is the usual search of each position.
	UsualNodes   = 25_000
	reviewHashMB = 2
	// Enough for waiting one's turn not to take longer than the searching. These moves share what their searches find.
	movesPerTurn = 8
	// The most moves of a line that are shown: further on it is mostly guesswork.
	shownMoves = 10
)

// Options say how to review. Only Nodes and Tables change the result.
type Options struct {
	Nodes   uint64
	Tables  *endgame.Tables
	Threads int
	// Turn, if not nil, runs each batch of searches when the machine can spare it.
	Turn func(ctx context.Context, search func(context.Context) error) error
	// Progress, if not nil, is told the share of the moves done and the first fault found, if any, by one goroutine at a time.
	Progress func(done float64, first *Found)
}

// Found is the judgement of the move after so many.
type Found struct {
	Move
	After int
}

// Review is the judgement of a whole game.
type Review struct {
	Game  *oware.Game
	Moves []Move
	// Chances is South's expected result at the start and after each move.
	Chances []float64
	// Accuracy is from 0 to 100, by side, and nil for a side that never had a choice.
	Accuracy [2]*float64
	Nodes    uint64
	// TableSeeds is the size of the tables used, or -1.
	TableSeeds int
}

// Move is the judgement of one move.
type Move struct {
	Verdict Verdict
	// Loss is the expected result that the move gave up, from 0 to 1.
	Loss float64
	// Played and Better are the engine's lines from the move played and from its own choice.
	Played, Better []oware.Move
	// Good is the moves that are no fault.
	Good []oware.Move
	// Reason is why a fault is one, if a simple reason holds.
	Reason Reason

	// tableScores is what the tables make of the move played and of the better one, if they know.
	tableScores *[2][2]int

	before, after float64 // the mover's expected result
	fromBook      bool
	pardoned      bool // a beginner's first move, which would otherwise be a fault
}

// Of judges every move of a game. Each batch of moves is searched afresh
// and by nodes, so the result is the same on every machine and any number of threads.
func Of(ctx context.Context, game *oware.Game, o Options) (*Review, error) {
	r := &Review{Game: game, Moves: make([]Move, game.Len()), Nodes: o.Nodes, TableSeeds: o.Tables.Seeds(game.Rules())}
	if o.Turn == nil {
		o.Turn = func(ctx context.Context, search func(context.Context) error) error { return search(ctx) }
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var taken atomic.Int64
	var reviewers sync.WaitGroup
	var reporting sync.Mutex
	var early *Found
	done, moves := 0, game.Moves()
	for range max(1, o.Threads) {
		reviewers.Go(func() {
			e, before := engine.New(engine.Options{HashMB: reviewHashMB}), oware.NewGameFrom(game.PositionAt(0), game.Rules())
			for end := int(taken.Add(movesPerTurn)); end-movesPerTurn < len(moves) && ctx.Err() == nil; end = int(taken.Add(movesPerTurn)) {
				first, end := end-movesPerTurn, min(end, len(moves))
				before = motif.After(before, moves[before.Len():first]...)
				if err := o.Turn(ctx, func(ctx context.Context) error {
					return reviewBackwards(ctx, e, before, moves[first:end], r.Moves[first:end], o)
				}); err != nil {
					fail(err)
				}
				if reporting.Lock(); o.Progress != nil {
					for n := first; n < end && early == nil; n++ {
						if r.Moves[n].Verdict.IsFault() && !r.isFirstMove(n) {
							early = &Found{r.Moves[n], n}
						}
					}
					done += end - first
					o.Progress(float64(done)/float64(len(moves)), early)
				}
				reporting.Unlock()
			}
		})
	}
	reviewers.Wait()
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	r.pardonFirstMoves()
	r.summarise()
	return r, nil
}

// reviewBackwards starts from the last move, so that the search of each finds what came of it already in the hash table.
func reviewBackwards(ctx context.Context, e *engine.Engine, game *oware.Game, moves []oware.Move, judged []Move, o Options) (err error) {
	// With so few seeds play may circle, and a later search took for repetitions some boards that are yet to come.
	const circlingSeeds = 16
	for n := len(moves) - 1; n >= 0 && err == nil; n-- {
		before := motif.After(game, moves[:n]...)
		if n == len(moves)-1 || board.Board(before.Position()).InPlay() <= circlingSeeds {
			e.Reset()
		}
		judged[n], err = reviewMove(ctx, e, before, moves[n], o)
	}
	return err
}

func reviewMove(ctx context.Context, e *engine.Engine, game *oware.Game, move oware.Move, o Options) (m Move, err error) {
	if book := firmBook(game); book != nil {
		m, err = judgeByBook(ctx, e, game, book, move, o)
	} else {
		m, err = judgeBySearch(ctx, e, game, move, o)
	}
	if err != nil {
		return m, err
	}
	if m.Verdict.IsFault() {
		m.Reason = findReason(game, m.Played, m.Better)
		if values, known := o.Tables.Moves(game.Position()); known {
			played, better := tableScore(game, values, move), tableScore(game, values, m.Better[0])
			if tellsWinner(game.Rules(), played) && tellsWinner(game.Rules(), better) {
				m.tableScores = &[2][2]int{played, better}
			}
		}
	}
	shown := max(shownMoves, m.Reason.After)
	m.Played, m.Better = m.Played[:min(len(m.Played), shown)], m.Better[:min(len(m.Better), shown)]
	return m, ctx.Err()
}

// forSouth turns a side's expected result into South's.
func forSouth(side oware.Side, expected float64) float64 {
	return math.Round(math.Abs(float64(side)-expected)*1e4) / 1e4
}

func (r *Review) summarise() {
	// A move's accuracy halves for each such loss.
	const halvingLoss = 0.2
	var sums, choices [2]float64
	r.Chances = []float64{0.5}
	if expected, known := bookChances(r.Instead(0, nil)); known {
		r.Chances[0] = forSouth(r.Game.PositionAt(0).Turn(), expected)
	}
	for n, m := range r.Moves {
		mover := m.Played[0].Side()
		// The book and a fault have had the longer search, so their view of the board before the move prevails.
		if n == 0 || m.fromBook || m.Verdict.IsFault() {
			r.Chances[n] = forSouth(mover, m.before)
		}
		r.Chances = append(r.Chances, forSouth(mover, m.after))
		// Once a game is decided nothing can be lost, and such moves would flatter both players.
		if m.Verdict != Forced && (m.before > 0.02 && m.before < 0.98 || m.Verdict.IsFault() || choices[mover] == 0) {
			sums[mover] += 100 * math.Exp2(-m.penalty()/halvingLoss)
			choices[mover]++
		}
	}
	for side := range sums {
		if choices[side] > 0 {
			r.Accuracy[side] = new(math.Round(10*sums[side]/choices[side]) / 10)
		}
	}
}

// penalty is the loss that a move's accuracy goes by, which for wasted seeds is an inaccuracy's.
func (m Move) penalty() float64 {
	switch {
	case m.pardoned:
		return 0
	case m.Verdict.IsFault():
		return max(m.Loss, inaccuracyLoss)
	}
	return m.Loss
}

// Count returns how many of a side's moves have a verdict.
func (r *Review) Count(side oware.Side, v Verdict) (n int) {
	for _, m := range r.Moves {
		if m.Verdict == v && m.Played[0].Side() == side {
			n++
		}
	}
	return n
}

// Instead returns the game's first n moves, followed by a legal line.
func (r *Review) Instead(n int, line []oware.Move) *oware.Game {
	return motif.After(oware.NewGameFrom(r.Game.PositionAt(0), r.Game.Rules()), append(r.Game.Moves()[:n], line...)...)
}
