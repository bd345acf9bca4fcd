package puzzles

import (
	"reflect"
	"slices"
	"testing"

	"example.com/oware/internal/coach/puzzle"
)

func TestMergeKeepsTheFirstOfPuzzlesThatShareAStep(t *testing.T) {
	long, _ := puzzle.Find("7l2qwe")
	other, _ := puzzle.Find("6cfcbv")
	tail := puzzle.Puzzle{Position: long.Game(2).Position(), Solution: long.Solution[2:]}
	stale := other
	stale.Themes = []string{"outdated"}
	if got := Merge([]puzzle.Puzzle{long, tail, stale, long}); !reflect.DeepEqual(got, []puzzle.Puzzle{long, other}) {
		t.Errorf("merged into\n%s", puzzle.Format(got))
	}
	if got := Merge([]puzzle.Puzzle{tail, long}); len(got) != 1 || !slices.Equal(got[0].Solution, tail.Solution) {
		t.Errorf("merged into\n%s", puzzle.Format(got))
	}
}
