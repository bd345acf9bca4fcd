package review

import (
	"slices"
	"testing"

	"example.com/oware"
	"example.com/oware/engine"
)

func TestOnlyThePlayedAndThePromisingAreSearchedAgain(t *testing.T) {
	var lines []engine.Line
	for move := range oware.Move(4) {
		lines = append(lines, engine.Line{Moves: []oware.Move{move}})
	}
	if got := contenders(lines, []float64{0.5, 0.6, 0.3, 0.1}, 3); !slices.Equal(got, []oware.Move{0, 1, 3}) {
		t.Errorf("got %v", got)
	}
}
