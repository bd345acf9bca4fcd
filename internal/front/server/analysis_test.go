package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
)

func lastEvaluation(t *testing.T, game *oware.Game, tables *endgame.Tables) (last evaluation) {
	t.Helper()
	err := deepen(t.Context(), newPool(t.Context(), 1), game, engine.Limits{Nodes: 100_000, Tables: tables}, func(e evaluation) {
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

func analysedGame(t *testing.T, text string, rules oware.Rules) *oware.Game {
	t.Helper()
	p, err := oware.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return oware.NewGameFrom(p, rules)
}

func TestAnalysisScoresEveryMoveWithinItsBudget(t *testing.T) {
	best := 1.0
	for _, line := range lastEvaluation(t, oware.NewGame(oware.Abapa), nil).Lines {
		if _, err := (lineSpec{Moves: line.Moves}).game(); err != nil || line.Chances <= 0 || line.Chances > best || line.Table != nil || line.Book == nil {
			t.Errorf("line %+v: %v", line, err)
		}
		best = line.Chances
	}
	settled := lastEvaluation(t, analysedGame(t, "2-2-2-2-2-2-2-2-2-2-1-1-26-0-S", oware.Traditional), nil).Lines[0]
	if settled.Margin == nil || *settled.Margin < 4 || settled.Chances != 1 || settled.Book != nil {
		t.Errorf("with 26 seeds: %+v", settled)
	}
}

func TestAnalysisGivesTheTablesFigures(t *testing.T) {
	dir := t.TempDir()
	if err := endgame.Build(t.Context(), dir, oware.Abapa, 5, endgame.Options{Threads: 1}); err != nil {
		t.Fatal(err)
	}
	tables, err := endgame.Open(dir, oware.Abapa, 5)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = tables.Close() })
	game := analysedGame(t, "1-0-1-0-0-1-1-0-0-1-0-0-21-22-S", oware.Abapa)
	known, _ := tables.Moves(game.Position())
	for _, line := range lastEvaluation(t, game, tables).Lines {
		m := known[slices.IndexFunc(known, func(m endgame.Move) bool { return int(m.Move) == line.Pit })]
		if line.Table == nil || *line.Table != (tableEntry{m.Value, m.Value.Score(game.Position())}) {
			t.Errorf("%+v is not among %v", line, known)
		}
	}
}

func TestAnalysisStreamsAForcedWin(t *testing.T) {
	v := newVisitor(t)
	parts := strings.Split(strings.TrimSpace(v.send("POST", "/api/analysis", `{"position":"0-0-0-0-0-1-1-0-0-1-0-0-23-22-S"}`).Body.String()), "\n")
	var last evaluation
	if err := json.Unmarshal([]byte(parts[len(parts)-1]), &last); err != nil || !last.Done || last.Lines[0].Forced == nil || *last.Lines[0].Forced != 1 {
		t.Errorf("streamed %v", parts)
	}
	if w := v.send("POST", "/api/analysis", `{"position":"0-0-0-0-0-1-1-0-0-1-0-0-23-22-S","moves":"F"}`); w.Code != http.StatusConflict {
		t.Errorf("a finished game gave %d %s", w.Code, w.Body)
	}
}

// keepAnalysing returns once an endless analysis is under way. Its result stops it and gives its error.
func keepAnalysing(ctx context.Context, engines *pool) (drop func() error) {
	ctx, cancel := context.WithCancel(ctx)
	begun, ended := make(chan struct{}), make(chan error)
	begin := sync.OnceFunc(func() { close(begun) })
	go func() {
		ended <- deepen(ctx, engines, oware.NewGame(oware.Abapa), engine.Limits{Nodes: 1 << 60}, func(evaluation) { begin() })
	}()
	<-begun
	return func() error {
		cancel()
		return <-ended
	}
}

func TestAnalysisGivesWayAndStopsWhenDropped(t *testing.T) {
	engines := newPool(t.Context(), 1)
	drop := keepAnalysing(t.Context(), engines)
	if err := engines.use(t.Context(), func(context.Context, *engine.Engine) error { return nil }); err != nil {
		t.Error(err)
	}
	if err := drop(); !errors.Is(err, context.Canceled) || len(engines.idle) != 1 {
		t.Errorf("dropping gave %v, and left %d engines idle", err, len(engines.idle))
	}
}

func TestTheEditorSaysWhatIsWrong(t *testing.T) {
	v := newVisitor(t)
	for draft, want := range map[string]string{
		`"pits":[4,4,4,4,4,4,4,4,4,4,4,4],"turn":"north"`: "-0-0-N",
		`"pits":[60,4]`:                       "has 64: take away 16",
		`"pits":[4,4],"stores":[20,17]`:       "has 45: add 3",
		`"pits":[9,9],"stores":[29,1]`:        "The game is over",
		`"pits":[9,9,9,9,9,2],"stores":[0,1]`: "North with a store of 1",
	} {
		if got := call[checkedPosition](v, "POST", "/api/position", "{"+draft+"}"); !strings.Contains(got.Text+got.Problem+got.Remark, want) {
			t.Errorf("%s gave %+v, want %q", draft, got, want)
		}
	}
}

// BenchmarkReplyBesideAnalysis reports how many times as long level 10 takes to reply while an analysis runs.
func BenchmarkReplyBesideAnalysis(b *testing.B) {
	v := newVisitor(b)
	reply := func() time.Duration {
		game := v.create(`{"rules":"abapa","levels":[10,0],"position":"4-4-4-4-4-0-5-5-5-5-4-0-2-2-S"}`)
		for range cap(v.server.engines.deep.idle) { // so that every reply is the same search
			e := <-v.server.engines.deep.idle
			e.Reset()
			v.server.engines.deep.idle <- e
		}
		start := time.Now()
		v.act(game, `"type":"reply"`)
		return time.Since(start)
	}
	var alone, beside time.Duration
	for b.Loop() {
		alone += reply()
		drop := keepAnalysing(b.Context(), v.server.engines.study)
		beside += reply()
		_ = drop()
	}
	b.ReportMetric(alone.Seconds()/float64(b.N), "s/alone")
	b.ReportMetric(beside.Seconds()/float64(b.N), "s/beside")
	b.ReportMetric(beside.Seconds()/alone.Seconds(), "ratio")
}
