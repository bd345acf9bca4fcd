package train

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oware/internal/board"
	"example.com/oware/internal/nnet"
)

var tiny = Plan{Rounds: 4, Games: 12, Nodes: 20, Seed: 1}

func TestLearnsTheSameOnAnyThreads(t *testing.T) {
	run := func(threads int) *nnet.Pair {
		nets, err := Run(t.Context(), tiny, threads, filepath.Join(t.TempDir(), "c"), func(Progress) {})
		if err != nil {
			t.Fatal(err)
		}
		return nets
	}
	nets := run(1)
	if !bytes.Equal(nets.Encode(), run(3).Encode()) {
		t.Error("three threads learnt other weights than one")
	}
	pits := [6]int{1, 1, 1, 2, 2, 1}
	ahead, behind := board.Row{Pits: pits, Store: 23}, board.Row{Pits: pits, Store: 9}
	if a, b := nets.Outcome.Evaluate(board.New(ahead, behind, false)), nets.Outcome.Evaluate(board.New(behind, ahead, false)); a <= b {
		t.Errorf("a big lead is worth %d, and a big deficit %d", a, b)
	}
}

func TestGoesOnFromACheckpoint(t *testing.T) {
	checkpoint := filepath.Join(t.TempDir(), "c")
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Run(ctx, tiny, 1, checkpoint, func(Progress) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Fatalf("an interrupted run: %v", err)
	}
	var rounds []int
	if _, err := Run(t.Context(), tiny, 1, checkpoint, func(p Progress) { rounds = append(rounds, p.Round) }); err != nil || len(rounds) != 3 || rounds[0] != 2 {
		t.Fatalf("went on with rounds %v, %v", rounds, err)
	}
	other := tiny
	other.Seed++
	if _, err := Run(t.Context(), other, 1, checkpoint, nil); err == nil || !strings.Contains(err.Error(), "other settings") {
		t.Errorf("another plan: %v", err)
	}
	if err := os.Truncate(checkpoint, 1000); err != nil {
		t.Fatal(err)
	}
	if _, err := Run(t.Context(), tiny, 1, checkpoint, nil); err == nil || !strings.Contains(err.Error(), "not a training checkpoint") {
		t.Errorf("a cut checkpoint: %v", err)
	}
}
