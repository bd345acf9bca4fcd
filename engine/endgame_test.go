package engine_test

import (
	"math/rand/v2"
	"path/filepath"
	"sync/atomic"
	"testing"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/testkit"
)

func smallTables(t *testing.T) *endgame.Tables {
	t.Helper()
	dir := t.TempDir()
	if err := endgame.Build(t.Context(), dir, oware.Abapa, 8, endgame.Options{}); err != nil {
		t.Fatal(err)
	}
	tables, _ := endgame.Open(dir, oware.Abapa, 8)
	t.Cleanup(func() { _ = tables.Close() })
	return tables
}

func TestTablesAreConverted(t *testing.T) {
	tables, e, rng := smallTables(t), engine.New(engine.Options{HashMB: 1}), rand.New(rand.NewPCG(1, 1))
	for played := 0; played < 20; {
		start := testkit.RandomPosition(8, rng)
		if value, _ := tables.Probe(start); value < 6 {
			continue
		}
		played++
		rules := []oware.Rules{oware.Abapa, oware.Traditional}[played%2]
		game := oware.NewGameFrom(start, rules)
		for !game.Outcome().Over() && !game.Repeated() {
			move, err := e.BestMove(t.Context(), game, engine.MaxLevel, 0, engine.Limits{Nodes: 3000, Tables: tables})
			if err != nil {
				t.Fatal(err)
			}
			testkit.Play(t, game, move)
		}
		if o := game.Outcome(); !o.Winner.Is(start.Turn()) || rules == oware.Traditional && o.Score[start.Turn()] < 26 {
			t.Errorf("%v under %v ended %+v after %s", start, rules, o, oware.Letters(game.Moves()))
		}
	}
}

func TestTheRealRuleOutranksTheTable(t *testing.T) {
	// The table calls this even, but F repeats the position with both seeds in North's row.
	game := testkit.Game(t, oware.Abapa, "0-0-0-0-0-0-1-0-0-0-0-1-23-23-N", "fAaBbCcDdEe")
	tables := smallTables(t)
	a, err := engine.New(engine.Options{}).Analyse(t.Context(), game, engine.Limits{Depth: 6, Tables: tables}, nil)
	if value, _ := tables.Probe(game.Position()); err != nil || value != 0 || a.Lines[0].Score.Expected() != 0 {
		t.Errorf("the table gives %d, and the engine %+v, %v", value, a.Lines, err)
	}
}

func TestLowLevelsIgnoreTables(t *testing.T) {
	tables, e, rng := smallTables(t), engine.New(engine.Options{}), rand.New(rand.NewPCG(2, 2))
	for i := range 50 {
		game, level := oware.NewGameFrom(testkit.RandomPosition(8, rng), oware.Abapa), engine.Level(5+i%5)
		with, _ := e.BestMove(t.Context(), game, level, 1, engine.Limits{Tables: tables})
		if without, _ := e.BestMove(t.Context(), game, level, 1, engine.Limits{}); with != without {
			t.Errorf("level %d played %v with tables and %v without in %v", level, with, without, game.Position())
		}
	}
}

func TestASearchOutlivesItsTables(t *testing.T) {
	dir := t.TempDir()
	testkit.Must(t, endgame.Build(t.Context(), dir, oware.Abapa, 8, endgame.Options{}))
	tables, err := endgame.Open(dir, oware.Abapa, 8)
	testkit.Must(t, err)
	defer tables.Close()
	var losses atomic.Int32
	tables.Watch(func(error) { losses.Add(1) })
	game := testkit.Game(t, oware.Abapa, "1-1-0-1-0-1-1-0-1-1-0-1-20-20-S", "")
	found, err := engine.New(engine.Options{HashMB: 1, Threads: 2}).Analyse(t.Context(), game, engine.Limits{Depth: 16, Tables: tables}, func(engine.Analysis) {
		testkit.EmptyMapped(t, filepath.Join(dir, "abapa-08.otb"))
	})
	if err != nil || found.Depth < 16 || losses.Load() != 1 {
		t.Errorf("the search reached depth %d, with %d losses told: %v", found.Depth, losses.Load(), err)
	}
}
