package opening

import (
	"bytes"
	"context"
	"errors"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/core/book"
	"example.com/oware/internal/testkit"
)

const dropOut = 24

func TestAnInterruptedBookGrowsTheSameOnAnyThreads(t *testing.T) {
	plan := Plan{Sowings: 2, Positions: 200, Nodes: 300, DropOut: dropOut}
	whole, err := Grow(t.Context(), book.Book{}, plan, 1, func([]byte, int) error { return nil })
	testkit.Must(t, err)

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var saved []byte
	_, err = Grow(ctx, book.Book{}, plan, 2, func(file []byte, positions int) error {
		if saved = file; positions > 100 {
			interrupt()
		}
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("an interrupted run: %v", err)
	}
	resumed, err := book.Decode(saved)
	testkit.Must(t, err)
	resumed, err = Grow(t.Context(), resumed, plan, 3, func([]byte, int) error { return nil })
	testkit.Must(t, err)
	if len(whole) != plan.Positions || missingWithin(whole, 2) != nil || !bytes.Equal(resumed.Encode(), whole.Encode()) {
		t.Errorf("%d positions in one go, and %d others when resumed", len(whole), len(resumed))
	}
}

func TestGoodLinesGrowFirst(t *testing.T) {
	after := func(moves string) oware.Position { return testkit.Game(t, oware.Abapa, "", moves).Position() }
	b := book.Book{}
	for moves, scores := range map[string][]int{"": {-500, -500, -500, -500, -3 * dropOut, 0}, "F": {-900, -900, -900, -900, -900, 0}} {
		var searched []book.Move
		for pit, score := range scores {
			searched = append(searched, book.Move{Move: oware.Move(pit), Score: score})
		}
		b.Add(after(moves), searched)
	}
	if next := frontier(b, prices(b, dropOut)); next[0] != after("Ff") || next[1] != after("E") || len(next) != 11 {
		t.Errorf("the frontier is %v", next)
	}
}
