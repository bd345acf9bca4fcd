package train

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/testkit"
)

var tiny = Plan{Rounds: 4, Games: 10, Nodes: 20, Seed: 1}

func smallTables(t *testing.T) *endgame.Tables {
	t.Helper()
	dir := t.TempDir()
	testkit.Must(t, endgame.Build(t.Context(), dir, oware.Abapa, 8, endgame.Options{}))
	tables, err := endgame.Open(dir, oware.Abapa, 8)
	testkit.Must(t, err)
	t.Cleanup(func() { _ = tables.Close() })
	return tables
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
	tables, rng, count := smallTables(t), rand.New(rand.NewPCG(1, 1)), 0
	for range 20 {
		for _, s := range playEndings(board.Board(testkit.RandomPosition(8, rng)), tables, rng) {
			count++
			if value, _ := tables.Probe(oware.Position(s.Board)); s.Gain != float32(value) {
				t.Fatalf("%v: a gain of %v, want %d", oware.Position(s.Board), s.Gain, value)
			}
			moves, _ := tables.Moves(oware.Position(s.Board))
			for _, m := range moves {
				if marked := s.Best>>(m.Move%board.RowPits)&1 == 1; s.Best != 0 && marked != (m.Value == moves[0].Value) {
					t.Fatalf("%v: the best are %06b, and the tables give %v", oware.Position(s.Board), s.Best, moves)
				}
			}
		}
	}
	if count < 100 {
		t.Errorf("only %d samples", count)
	}
}

func TestHeldOutBoardsAreKnownWithAnyStoresAndSide(t *testing.T) {
	heldOut := withChildren([]oware.Position{testkit.Game(t, oware.Abapa, "1-2-0-0-0-0-3-0-0-0-0-0-21-21-S", "").Position()})
	for moves, want := range map[string]bool{"": true, "b": true, "bA": false} {
		b := board.Board(testkit.Game(t, oware.Abapa, "3-0-0-0-0-0-1-2-0-0-0-0-20-22-N", moves).Position())
		if heldOut[pitsOf(b)] != want {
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
