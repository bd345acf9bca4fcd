package train

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/testkit"
)

var tiny = Plan{Rounds: 4, Games: 10, Nodes: 20, Seed: 1}

func smallTables(t *testing.T) map[board.Rules]*endgame.Tables {
	t.Helper()
	dir, all := t.TempDir(), map[board.Rules]*endgame.Tables{}
	for _, rules := range board.AllRules() {
		testkit.Must(t, endgame.Build(t.Context(), dir, oware.Rules(rules), 8, endgame.Options{}))
		tables, err := endgame.Open(dir, oware.Rules(rules), 8)
		testkit.Must(t, err)
		t.Cleanup(func() { _ = tables.Close() })
		all[rules] = tables
	}
	return all
}

func TestLearnsTheSameOnAnyThreads(t *testing.T) {
	tables := smallTables(t)
	run := func(threads int) *nnet.Network {
		network, err := Run(t.Context(), tiny, Sources{Tables: tables}, threads, filepath.Join(t.TempDir(), "c"), func(Progress) {})
		testkit.Must(t, err)
		return network
	}
	network := run(1)
	if !bytes.Equal(network.Encode(), run(3).Encode()) {
		t.Error("three threads learnt other weights than one")
	}
	untrained, err := loadState(filepath.Join(t.TempDir(), "c"), tiny)
	testkit.Must(t, err)
	if bytes.Equal(network.Encode(), untrained.Learner.Network().Encode()) {
		t.Error("nothing was learnt")
	}
}

func TestExactSamplesAreTheTables(t *testing.T) {
	all, rng, count := smallTables(t), rand.New(rand.NewPCG(1, 1)), 0
	for i := range 24 {
		rules := board.Rules(i % len(all))
		tables := all[rules]
		for _, s := range playEndings(board.Board(testkit.RandomPosition(8, rng)), rules.Set().Moves, tables, rng) {
			count++
			var rows [2]board.Row
			for pit, seeds := range s.Pits {
				rows[pit/board.RowPits].Pits[pit%board.RowPits] = int(seeds)
			}
			position := oware.Position(board.New(rows[0], rows[1], false))
			if value, _ := tables.Probe(position); s.Gain != int16(value)*nnet.Seed {
				t.Fatalf("%v: a gain of %v, want %d seeds", position, s.Gain, value)
			}
			moves, _ := tables.Moves(position)
			for _, m := range moves {
				if marked := s.Best>>(m.Move%board.RowPits)&1 == 1; s.Best != 0 && marked != (m.Value == moves[0].Value) {
					t.Fatalf("%v: the best are %06b, and the tables give %v", position, s.Best, moves)
				}
			}
		}
	}
	if count < 100 {
		t.Errorf("only %d samples", count)
	}
}

func TestEveryRuleSetIsPlayed(t *testing.T) {
	rng, games := rand.New(rand.NewPCG(1, 1)), map[board.Rules]int{}
	for range 1000 {
		games[chooseRules(rng)]++
	}
	if len(games) != len(board.AllRules()) || games[board.Abapa] < games[board.Ouri] {
		t.Errorf("games by rule set: %v", games)
	}
}

func TestALessonFollowsAHarvestAndAMoveAgain(t *testing.T) {
	row := func(seeds int) board.Row { return board.Row{Pits: [board.RowPits]int{seeds}} }
	steps := []step{
		{board: board.New(row(9), row(9), false), followed: true},
		{board: board.New(row(8), row(8), true), followed: true},
		{board: board.New(row(12), row(0), true), gain: 4},
	}
	second := lambda * (4 + 4)
	for i, want := range []float64{lambda * (2 - second), second, 4} {
		if got := lessonsOf(slices.Clone(steps), board.MoveRules{})[i].Gain; got != int16(want*nnet.Seed) {
			t.Errorf("step %d: a gain of %d, want %v seeds", i, got, want)
		}
	}
}

func TestHeldOutBoardsAreKnownWithAnyStoresAndSide(t *testing.T) {
	heldOut := withChildren([]oware.Position{testkit.Game(t, oware.Abapa, "1-2-0-0-0-0-3-0-0-0-0-0-21-21-S", "").Position()})
	for moves, want := range map[string]bool{"": true, "b": true, "bA": false} {
		b := board.Board(testkit.Game(t, oware.Abapa, "3-0-0-0-0-0-1-2-0-0-0-0-20-22-N", moves).Position())
		if heldOut[nnet.NewSample(b, board.MoveRules{}).Pits] != want {
			t.Errorf("after %q: held out is not %v", moves, want)
		}
	}
}

func TestGoesOnFromACheckpoint(t *testing.T) {
	checkpoint, from := filepath.Join(t.TempDir(), "c"), Sources{Tables: smallTables(t)}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Run(ctx, tiny, from, 1, checkpoint, func(Progress) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Fatalf("an interrupted run: %v", err)
	}
	var rounds []int
	if _, err := Run(t.Context(), tiny, from, 1, checkpoint, func(p Progress) { rounds = append(rounds, p.Round) }); err != nil || len(rounds) != 3 || rounds[0] != 2 {
		t.Fatalf("went on with rounds %v, %v", rounds, err)
	}
	other := tiny
	other.Seed++
	if _, err := Run(t.Context(), other, from, 1, checkpoint, nil); err == nil || !strings.Contains(err.Error(), "other settings") {
		t.Errorf("another plan: %v", err)
	}
	testkit.Must(t, os.Truncate(checkpoint, 1000))
	if _, err := Run(t.Context(), tiny, from, 1, checkpoint, nil); err == nil || !strings.Contains(err.Error(), "not a training checkpoint") {
		t.Errorf("a cut checkpoint: %v", err)
	}
}
