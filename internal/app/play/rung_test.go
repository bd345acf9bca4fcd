package play

import (
	"testing"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/testkit"
)

func TestAResultMovesTheRung(t *testing.T) {
	const even, ahead, behind = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "3-3-3-3-3-3-3-3-3-3-3-3-12-0-S", "3-3-3-3-3-3-3-3-3-3-3-3-0-12-S"
	for _, c := range []struct {
		position string
		loser    oware.Side
		from, to Rung
	}{
		{even, oware.North, 34, 35}, {even, oware.South, 34, 33}, {ahead, oware.North, 34, 36}, {behind, oware.South, 34, 32},
		{ahead, oware.North, 48, 49}, {behind, oware.South, 50, 49}, {ahead, oware.North, 89, 90}, {behind, oware.South, 10, 10},
		{ahead, oware.South, 34, 33}, {even, oware.North, 87, 89}, {behind, oware.South, 90, 89},
	} {
		start, err := oware.ParsePosition(c.position)
		testkit.Must(t, err)
		g, err := AtOneDevice(oware.NewGameFrom(start, oware.Abapa), Levels{Person, 1}, 1).OnRung(c.from)
		testkit.Must(t, err)
		testkit.Must(t, g.Resign(c.loser))
		if got := g.NextRung(); got != c.to {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestARungMixesItsTwoLevels(t *testing.T) {
	played := map[engine.Level]int{}
	for moves := range 1000 {
		played[Rung(34).Level(7, moves)]++
		played[Rung(90).Level(7, moves)]++
	}
	if len(played) != 3 || played[9] != 1000 || played[4] < 350 || played[4] > 450 {
		t.Errorf("moves by level: %v", played)
	}
}
