package think

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/testkit"
)

// brief is the real engine, with few nodes.
type brief struct{ *engine.Engine }

func (b brief) Analyse(ctx context.Context, g *oware.Game, limits engine.Limits, progress func(engine.Analysis)) (engine.Analysis, error) {
	limits.Nodes = 100_000
	return b.Engine.Analyse(ctx, g, limits, progress)
}

type fixedTables struct{ tables *endgame.Tables }

func (f fixedTables) For(oware.Rules) *endgame.Tables    { return f.tables }
func (f fixedTables) Opened(oware.Rules) *endgame.Tables { return f.tables }

func briefShare(tables Tables) Share {
	return New(Options{Tables: tables, NewEngine: func() Engine { return brief{engine.New(engine.Options{HashMB: 1})} }}).For("")
}

func smallTables(t *testing.T) fixedTables {
	t.Helper()
	dir := t.TempDir()
	testkit.Must(t, endgame.Build(t.Context(), dir, oware.Abapa, 5, endgame.Options{Threads: 1}))
	tables, err := endgame.Open(dir, oware.Abapa, 5)
	testkit.Must(t, err)
	t.Cleanup(func() { _ = tables.Close() })
	return fixedTables{tables}
}

func lastEvaluation(t *testing.T, s Share, game *oware.Game) (last Evaluation) {
	t.Helper()
	err := s.Analyse(t.Context(), game, func(e Evaluation) {
		if last.Done || !e.Done && e.Depth <= last.Depth {
			t.Errorf("%+v came after %+v", e, last)
		}
		last = e
	})
	if err != nil || !last.Done || len(last.Lines) != len(game.Legal()) {
		t.Fatalf("the analysis ended with %+v, %v", last, err)
	}
	return last
}

func TestAnalysisScoresEveryMoveBesideTheBook(t *testing.T) {
	best := 1.0
	for _, line := range lastEvaluation(t, briefShare(nil), oware.NewGame(oware.Abapa)).Lines {
		if line.Score.Expected() > best || line.Table != nil || line.Book == nil || line.Book.Move != line.Moves[0] {
			t.Errorf("line %+v", line)
		}
		best = line.Score.Expected()
	}
}

func TestAnalysisAndHintGiveTheTablesFigures(t *testing.T) {
	tables := smallTables(t)
	p, err := oware.ParsePosition("1-0-1-0-0-1-1-0-0-1-0-0-21-22-S")
	testkit.Must(t, err)
	s, game := briefShare(tables), oware.NewGameFrom(p, oware.Abapa)
	known, _ := tables.tables.Moves(p)
	for _, line := range lastEvaluation(t, s, game).Lines {
		if line.Book != nil || line.Table == nil || line.Table.Move != line.Moves[0] || !slices.Contains(known, *line.Table) {
			t.Errorf("%+v is not among %v", line, known)
		}
	}
	if hint, err := s.Hint(t.Context(), game, english); err != nil || game.Check(hint.Move) != nil || !strings.Contains(hint.Text, "–") {
		t.Errorf("the hint is %+v, %v", hint, err)
	}
}

func TestAFinishedGameIsRefused(t *testing.T) {
	game := numbered(0)
	testkit.Must(t, game.Resign(oware.South))
	for _, name := range []string{"level 9", "level 10", "hint", "analysis"} {
		if err := asks[name](t.Context(), briefShare(nil), game); !errors.Is(err, oware.ErrGameOver) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestAnalysisGivesWayAndStopsWhenDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ended, start := newSleepers(1), make(chan error), time.Now()
		ctx, drop := context.WithCancel(t.Context())
		go func() { ended <- s.For("").Analyse(ctx, numbered(0), nil) }()
		synctest.Wait()
		testkit.Must(t, s.study.use(t.Context(), "", func(context.Context, Engine) error { return nil }))
		drop()
		if err := <-ended; !errors.Is(err, context.Canceled) || s.study.seated > 0 || time.Since(start) != analysisTurn {
			t.Errorf("dropping gave %v after %v, and left %d seated", err, time.Since(start), s.study.seated)
		}
	})
}

func TestAnalysisOutOfTimeGivesWhatItHas(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		var last Evaluation
		if err := newSleepers(1).For("").Analyse(ctx, numbered(0), func(e Evaluation) { last = e }); err != nil || !last.Done {
			t.Errorf("got %+v, %v", last, err)
		}
	})
}
