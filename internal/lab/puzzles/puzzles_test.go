package puzzles

import (
	"context"
	"errors"
	"slices"
	"testing"

	"example.com/oware/internal/coach/puzzle"
)

func faults(t *testing.T, puzzles []puzzle.Puzzle, nodes uint64) (found []error) {
	t.Helper()
	checked := 0
	err := Check(t.Context(), puzzles, nodes, nil, func(_ puzzle.Puzzle, fault error) {
		if checked++; fault != nil {
			found = append(found, fault)
		}
	})
	if err != nil || checked != len(puzzles) {
		t.Fatalf("checked %d of %d: %v", checked, len(puzzles), err)
	}
	return found
}

func TestASampleOfTheCollectionHolds(t *testing.T) {
	if found := faults(t, puzzle.All()[:12], 50_000); found != nil {
		t.Error(found)
	}
}

func TestCheckFindsSpoiltPuzzles(t *testing.T) {
	sound := puzzle.All()[slices.IndexFunc(puzzle.All(), func(p puzzle.Puzzle) bool { return p.Steps() == 2 && slices.Contains(p.Themes, "quiet") })]
	wrong, short, mistagged := sound, sound, sound
	wrong.Solution, short.Solution, mistagged.Themes = sound.Refutations[0][0][:1], sound.Solution[:1], []string{"harvest"}
	if found := faults(t, []puzzle.Puzzle{wrong, short, mistagged}, 20_000); len(found) != 3 {
		t.Errorf("found only %v", found)
	}
}

func TestMiningIsRepeatableAndSound(t *testing.T) {
	plan := Plan{Games: 8, Count: 3, Nodes: 20_000, Seed: 2}
	var texts [2]string
	for i := range texts {
		mined, err := Mine(t.Context(), plan, nil, func(Progress) {})
		if err != nil {
			t.Fatal(err)
		}
		texts[i] = puzzle.Format(mined)
	}
	read, err := puzzle.Parse(texts[0])
	if err != nil || len(read) != plan.Count || texts[0] != texts[1] || faults(t, read, plan.Nodes) != nil {
		t.Errorf("%v, from\n%s%s", err, texts[0], texts[1])
	}
}

func TestMiningStopsWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Mine(ctx, Plan{Games: 1 << 30, Count: 1, Nodes: 1}, nil, func(Progress) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestALineThatStopsShortIsPlayedOut(t *testing.T) {
	// F harvests 11, and the solution only 10.
	short, err := puzzle.Parse("oware-puzzles 1\n6cfcbv 1780 0-1-1-1-3-16-1-0-0-0-0-1-7-17-S EaF chain,kroo,lap,quiet,restraint,threat Ba,Ca,Da,F/Bb,Cb,Db")
	if err != nil {
		t.Fatal(err)
	}
	const nodes = 50_000
	before := faults(t, short, nodes)
	completed := newJudge(nodes, nil, mining).completeRefutations(t.Context(), short[0])
	if after := faults(t, short, nodes); len(before) != 1 || !completed || after != nil {
		t.Errorf("the faults %v became %v, in\n%s", before, after, puzzle.Format(short))
	}
}
