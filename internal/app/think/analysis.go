package think

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
)

const (
	// analysisNodes bounds the work on one position, so that a tab left open goes quiet.
	analysisNodes = 30_000_000
	// analysisTurn is how long an analysis keeps an engine that another is waiting
	// for. It is about as long as a hint or a review's turn, so that rounds are fair.
	analysisTurn = 100 * time.Millisecond
	// Shallower scores come within a millisecond, and would only flicker.
	firstShownDepth = 8
)

// Evaluation is what an analysis has found so far.
type Evaluation struct {
	Depth int
	Lines []Line // one for each legal move, the best first
	Done  bool
}

// Line is the engine's line, with what the tables and the book say of its first move, if anything.
type Line struct {
	engine.Line
	Table *endgame.Move
	Book  *engine.BookMove
}

// Annotate looks up the lines of a game's analysis in the book and the tables, which may be nil.
func Annotate(game *oware.Game, found []engine.Line, tables *endgame.Tables) []Line {
	known, _ := tables.Moves(game.Position())
	book := engine.Book(game)
	lines := make([]Line, len(found))
	for n, line := range found {
		lines[n].Line = line
		if i := slices.IndexFunc(known, func(m endgame.Move) bool { return m.Move == line.Moves[0] }); i >= 0 {
			lines[n].Table = &known[i]
		}
		if i := slices.IndexFunc(book, func(m engine.BookMove) bool { return m.Move == line.Moves[0] }); i >= 0 {
			lines[n].Book = &book[i]
		}
	}
	return lines
}

// Analyse reports ever deeper evaluations, in the caller's goroutine, until the nodes
// are spent or there is nothing more to find. Unless it fails, the last is Done.
func (s Share) Analyse(ctx context.Context, game *oware.Game, report func(Evaluation)) error {
	if err := s.thinker.network(ctx); err != nil {
		return err
	}
	limits := engine.Limits{Nodes: analysisNodes, Tables: s.thinker.tablesToShow(ctx, game)}
	return relay(report, func(post func(Evaluation)) error {
		return s.thinker.study.admit(s.visitor, func(r *request) error { return deepen(ctx, r, game, limits, post) })
	})
}

// deepen searches in turns. The engine's memory lets it take up where it was.
func deepen(ctx context.Context, r *request, game *oware.Game, limits engine.Limits, post func(Evaluation)) error {
	var deepest Evaluation
	found := func(a engine.Analysis) {
		if a.Depth > deepest.Depth {
			if deepest = (Evaluation{Depth: a.Depth, Lines: Annotate(game, a.Lines, limits.Tables)}); a.Depth >= firstShownDepth {
				post(deepest)
			}
		}
	}
	for finished := false; !finished; {
		err := r.search(ctx, func(ctx context.Context, e Engine) error {
			turn, end := untilWanted(ctx, r)
			defer end()
			a, err := e.Analyse(turn, game, limits, found)
			finished = turn.Err() == nil || a.Nodes >= limits.Nodes
			limits.Nodes -= min(a.Nodes, limits.Nodes)
			return err
		})
		if errors.Is(err, context.DeadlineExceeded) && deepest.Depth > 0 {
			break // a crowded machine has given what it could
		} else if err != nil {
			return err
		}
	}
	deepest.Done = true
	post(deepest)
	return nil
}

// untilWanted returns a context that ends, after a turn at least, once the request's seat is wanted.
func untilWanted(ctx context.Context, r *request) (context.Context, context.CancelFunc) {
	ctx, end := context.WithCancel(ctx)
	go func() {
		for turns := time.Tick(analysisTurn); ; {
			select {
			case <-ctx.Done():
				return
			case <-turns:
				if r.wanted() {
					end()
				}
			}
		}
	}()
	return ctx, end
}
