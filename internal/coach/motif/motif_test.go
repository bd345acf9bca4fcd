package motif

import (
	"reflect"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/testkit"
)

func pit(letter string) oware.Pit { return Must(oware.ParseMove(letter)) }

func TestAnswersToAThreat(t *testing.T) {
	game := testkit.Game(t, oware.Abapa, "1-2-0-1-5-0-0-0-0-0-3-0-18-18-S", "")
	threat := Threat(game, oware.North)
	if threat.Move != pit("e") || threat.Harvested() != 5 {
		t.Fatalf("the threat is %+v", threat)
	}
	for move, want := range map[string]Answer{"A": Overloaded, "B": Moved, "D": Ignored} {
		if got := AnswerTo(game, threat, pit(move)); got != want {
			t.Errorf("%s: got %s, want %s", move, got, want)
		}
	}
	game = testkit.Game(t, oware.Abapa, "1-0-0-4-0-6-0-0-0-0-0-1-18-18-S", "")
	if got := AnswerTo(game, Threat(game, oware.North), pit("F")); got != Spoiled {
		t.Errorf("got %s", got)
	}
}

func TestADoubleThreatCannotBeParried(t *testing.T) {
	for position, want := range map[string]bool{"1-0-0-1-0-4-0-0-0-0-2-4-18-18-S": true, "1-0-0-1-0-6-0-0-0-0-2-4-17-17-S": false} {
		if _, _, got := DoubleThreat(testkit.Game(t, oware.Abapa, position, "")); got != want {
			t.Errorf("%s: got %v", position, got)
		}
	}
}

func TestKroos(t *testing.T) {
	game := testkit.Game(t, oware.Abapa, "12-0-0-0-1-17-0-0-0-0-4-0-7-7-S", "")
	want := []Kroo{{pit("A"), pit("B"), 12, 0, Short}, {pit("F"), pit("f"), 17, 2, Ripe}}
	if got := Kroos(game); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
	if got := ChangeTo(game, pit("F"), pit("E")); got != KrooOverfilled {
		t.Errorf("got %q", got)
	}
}

func TestMovesInHand(t *testing.T) {
	const position = "0-0-1-1-0-2-0-0-0-2-0-0-21-21-S"
	for rules, want := range map[oware.Rules][2]int{oware.Abapa: {5, 2}, oware.Ouri: {0, 2}} {
		game := testkit.Game(t, rules, position, "")
		if got := [2]int{MovesInHand(game, oware.South), MovesInHand(game, oware.North)}; got != want {
			t.Errorf("%v: got %v, want %v", rules, got, want)
		}
	}
}

func TestASacrificeAndAStarvation(t *testing.T) {
	game := testkit.Game(t, oware.Abapa, "0-1-3-0-0-0-0-0-0-0-0-1-21-22-S", "")
	if line := Accounts(game, []oware.Move{pit("B"), pit("f")}); Starves(line, oware.North) || Sacrifice(line) || !MustFeed(line[1].After) {
		t.Errorf("South can still feed after %+v", line)
	}
	game = testkit.Game(t, oware.Abapa, "1-0-0-0-0-0-0-0-0-0-0-1-23-23-S", "")
	if line := Accounts(game, []oware.Move{pit("A"), pit("f")}); !Starves(line, oware.North) || NetGain(line, oware.South) != 2 {
		t.Errorf("North is not starved by %+v", line)
	}
}
