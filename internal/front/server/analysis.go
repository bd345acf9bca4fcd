package server

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/core/search"
)

const (
	// analysisNodes bounds the work on one position, so that a tab left open goes quiet.
	analysisNodes = 30_000_000
	// analysisTurn is how long an analysis keeps an engine that another is waiting for.
	analysisTurn = 200 * time.Millisecond
	// Shallower scores come within a millisecond, and would only flicker.
	firstShownDepth = 8
	shownMoves      = 12
)

func (s *Server) routeAnalysis(mux *http.ServeMux) {
	s.handle(mux, "POST /api/analysis", s.analyse)
	s.handle(mux, "POST /api/position", checkPosition)
	s.handleUpTo(maxRecordFile, mux, "POST /api/records/read", readRecords)
	s.handleUpTo(maxStudyBody, mux, "POST /api/records/write", writeStudy)
}

// These are the types of web/src/analysis/api.ts, which explains their fields.

type evaluation struct {
	Depth int          `json:"depth"`
	Lines []scoredLine `json:"lines"`
	Done  bool         `json:"done"`
}

type scoredLine struct {
	Pit     int         `json:"pit"`
	Moves   string      `json:"moves"`
	Chances float64     `json:"chances"`
	Forced  *int        `json:"forced,omitempty"`
	Margin  *int        `json:"margin,omitempty"`
	Table   *tableEntry `json:"table,omitempty"`
	Book    *bookEntry  `json:"book,omitempty"`
}

type bookEntry struct {
	Chances float64 `json:"chances"`
	Chosen  bool    `json:"chosen"`
}

type tableEntry struct {
	Value endgame.Value `json:"value"`
	Score [2]int        `json:"score"`
}

func newEvaluation(p oware.Position, a engine.Analysis, known []endgame.Move, book []engine.BookMove) evaluation {
	view := evaluation{Depth: a.Depth}
	for _, line := range a.Lines {
		first := line.Moves[0]
		scored := scoredLine{
			Pit: int(first), Moves: oware.Letters(line.Moves[:min(len(line.Moves), shownMoves)]), Chances: line.Score.Expected(),
		}
		if moves, ok := line.Score.Forced(); ok {
			scored.Forced = &moves
		} else if seeds, ok := line.Score.Margin(); ok {
			scored.Margin = &seeds
		}
		if i := slices.IndexFunc(known, func(m endgame.Move) bool { return m.Move == first }); i >= 0 {
			scored.Table = &tableEntry{known[i].Value, known[i].Value.Score(p)}
		}
		if i := slices.IndexFunc(book, func(m engine.BookMove) bool { return m.Move == first }); i >= 0 {
			scored.Book = &bookEntry{book[i].Score.Expected(), book[i].Chosen}
		}
		view.Lines = append(view.Lines, scored)
	}
	return view
}

func (s *Server) analyse(r *request) (any, error) {
	game, err := r.line()
	if err != nil {
		return nil, err
	}
	if game.Outcome().Over() {
		return nil, oware.ErrGameOver
	}
	limits := engine.Limits{Nodes: analysisNodes, Tables: s.tables.For(game.Rules())}
	return stream(func(send func(any)) error {
		return deepen(r.Context(), s.engines.study, game, limits, func(e evaluation) { send(e) })
	}), nil
}

// deepen reports ever deeper evaluations until the nodes are spent or the search has nothing more to find.
// It gives way to others in the pool, and the engine's memory lets it take up where it was.
func deepen(ctx context.Context, engines *pool, game *oware.Game, limits engine.Limits, report func(evaluation)) error {
	known, _ := limits.Tables.Moves(game.Position())
	book := engine.Book(game)
	var deepest evaluation
	for finished := false; !finished; {
		// Reporting is kept off the engine's goroutine, so that a slow reader cannot hold the pool.
		found := make(chan evaluation, search.MaxDepth+1)
		var err error
		go func() {
			defer close(found)
			err = engines.use(ctx, func(ctx context.Context, e *engine.Engine) error {
				turn, end := untilWanted(ctx, engines)
				defer end()
				a, err := e.Analyse(turn, game, limits, func(a engine.Analysis) { found <- newEvaluation(game.Position(), a, known, book) })
				finished = turn.Err() == nil || a.Nodes >= limits.Nodes
				limits.Nodes -= min(a.Nodes, limits.Nodes)
				return err
			})
		}()
		for e := range found {
			if e.Depth > deepest.Depth {
				if deepest = e; e.Depth >= firstShownDepth {
					report(e)
				}
			}
		}
		if errors.Is(err, context.DeadlineExceeded) && deepest.Depth > 0 {
			break // a crowded server has given what it could
		} else if err != nil {
			return err
		}
	}
	deepest.Done = true
	report(deepest)
	return nil
}

// untilWanted returns a context that ends, after a turn at least, once a search is queueing for the pool.
func untilWanted(ctx context.Context, engines *pool) (context.Context, context.CancelFunc) {
	ctx, end := context.WithCancel(ctx)
	go func() {
		for turns := time.Tick(analysisTurn); ; {
			select {
			case <-ctx.Done():
				return
			case <-turns:
				if int(engines.waiting.Load()) > cap(engines.idle) { // waiting counts those at work too
					end()
				}
			}
		}
	}()
	return ctx, end
}
