package opening

import (
	"context"
	"errors"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/core/book"
	"example.com/oware/internal/testkit"
)

func TestAnInterruptedBookGrowsTheSameOnAnyThreads(t *testing.T) {
	plan, whole, resumed := Plan{Positions: 30, Nodes: 300}, book.Searched{}, book.Searched{}
	testkit.Must(t, Grow(t.Context(), whole, plan, 1, func() error { return nil }))

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var saved string
	err := Grow(ctx, resumed, plan, 2, func() error {
		if saved = resumed.Format(); len(resumed) > 10 {
			interrupt()
		}
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("an interrupted run: %v", err)
	}
	resumed, err = book.Parse(saved)
	testkit.Must(t, err)
	testkit.Must(t, Grow(t.Context(), resumed, plan, 3, func() error { return nil }))
	if len(whole) != plan.Positions || resumed.Format() != whole.Format() {
		t.Errorf("in one go:\n%s\nresumed:\n%s", whole.Format(), resumed.Format())
	}
}

func TestGoodLinesGrowFirst(t *testing.T) {
	after := func(moves string) oware.Position { return testkit.Game(t, oware.Abapa, "", moves).Position() }
	next := frontier(book.New(book.Searched{
		after(""):  {-500, -500, -500, -500, -3 * dropOut, 0},
		after("F"): {-900, -900, -900, -900, -900, 0},
	}))
	if next[0] != after("Ff") || next[1] != after("E") || len(next) != 11 {
		t.Errorf("the frontier is %v", next)
	}
}
