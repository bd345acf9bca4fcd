package yardstick

import (
	"os"
	"reflect"
	"testing"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
)

func TestOpeningsAreBalanced(t *testing.T) {
	openings := Openings(5, 1)
	if len(openings) != 5 {
		t.Fatalf("got %v", openings)
	}
	for _, moves := range openings {
		found, _ := engine.New(engine.Options{HashMB: 1}).Analyse(t.Context(), played(oware.Abapa, moves), engine.Limits{Nodes: 20_000, Lines: 1}, nil)
		if expected := found.Lines[0].Score.Expected(); expected < 0.1 || expected > 0.9 {
			t.Errorf("%v is worth %.2f on a closer look", moves, expected)
		}
	}
}

func TestTrialsHaveRightAndWrongMoves(t *testing.T) {
	dir := t.TempDir()
	if err := endgame.Build(t.Context(), dir, oware.Ouri, 8, endgame.Options{}); err != nil {
		t.Fatal(err)
	}
	tables, _ := endgame.Open(dir, oware.Ouri, 8)
	defer tables.Close()
	trials, err := Trials(t.Context(), oware.Ouri, tables, 6, 3, 1)
	if again, _ := ParseTrials(FormatTrials(trials)); err != nil || len(trials) != 3 || !reflect.DeepEqual(again, trials) {
		t.Fatalf("got %v, then %v: %v", trials, again, err)
	}
	for _, trial := range trials {
		if legal := oware.NewGameFrom(trial.Position, oware.Ouri).Legal(); len(trial.Right) == 0 || len(trial.Right) >= len(legal) {
			t.Errorf("%v: %v of %v are right", trial.Position, trial.Right, legal)
		}
	}
}

func TestSearchingFurtherErrsLess(t *testing.T) {
	text, _ := os.ReadFile("trials.txt")
	trials, err := ParseTrials(string(text))
	if err != nil || len(trials) != 10_000 {
		t.Fatalf("%d trials, %v", len(trials), err)
	}
	hasty, _ := Errors(t.Context(), trials[:150], 1)
	careful, _ := Errors(t.Context(), trials[:150], 2000)
	if careful >= hasty {
		t.Errorf("%d errors with 2,000 nodes, and %d with one", careful, hasty)
	}
}

func FuzzParseTrials(f *testing.F) {
	f.Add(trialsHeader + "\r\n4-4-4-4-4-4-4-4-4-4-4-4-0-0-S AF\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		if trials, err := ParseTrials(text); err == nil {
			if again, err := ParseTrials(FormatTrials(trials)); err != nil || !reflect.DeepEqual(again, trials) {
				t.Fatalf("%v came back as %v, %v", trials, again, err)
			}
		}
	})
}
