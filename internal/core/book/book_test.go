package book

import (
	"reflect"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/testkit"
)

func after(t *testing.T, moves string) oware.Position {
	return testkit.Game(t, oware.Abapa, "", moves).Position()
}

func letters(moves []Move) (text string) {
	for _, m := range moves {
		text += m.Move.String()
	}
	return text
}

func TestScoresAreBackedUp(t *testing.T) {
	b := New(Searched{
		after(t, ""):   {90, -50, -60, -70, 20, 10},
		after(t, "A"):  {30, 0, 0, 0, 0, 0},
		after(t, "F"):  {-40, -90, -90, -90, -90, -90},
		after(t, "Fa"): {25, 0, 0, 0, 0},
		after(t, "E"):  {Tolerance - 25, -90, -90, -90, -90, -90},
	})
	start := b[oware.Start()]
	if letters(start) != "FEABCD" || start[0].Score != 25 || start[2].Score != -30 || start[3].Followed {
		t.Errorf("the start has %+v", start)
	}
	for moves, want := range map[string]string{"": "FE", "F": "a", "Fa": "", "B": ""} {
		if got := letters(b.Choices(after(t, moves))); got != want {
			t.Errorf("after %q the book plays %q, want %q", moves, got, want)
		}
	}
}

func TestACircleEndsAtASearchedScore(t *testing.T) {
	game, searched := testkit.Game(t, oware.Traditional, "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "FfAaBbCcDdEe"), Searched{}
	for n := range game.Len() {
		searched[game.PositionAt(n)] = []int{0}
	}
	ends := 0
	for _, moves := range New(searched) {
		if !moves[0].Followed {
			ends++
		}
	}
	if ends != 1 {
		t.Errorf("the circle was cut in %d places", ends)
	}
}

func TestTheEmbeddedBookIsSmallAndReachable(t *testing.T) {
	b, met := Embedded(), map[oware.Position]bool{}
	var walk func(oware.Position)
	walk = func(p oware.Position) {
		if b[p] != nil && !met[p] {
			met[p] = true
			for _, m := range b[p] {
				walk(After(p, m.Move))
			}
		}
	}
	if walk(oware.Start()); len(embedded) >= 1_000_000 || len(met) < 1000 || len(met) != len(b) {
		t.Errorf("%d bytes hold %d positions, of which play reaches %d", len(embedded), len(b), len(met))
	}
}

const sample = "oware-book 1\n4-4-4-4-4-4-4-4-4-4-4-4-0-0-S -9 -8 -7 -6 -5 4\n"

func TestParse(t *testing.T) {
	want := Searched{oware.Start(): {-9, -8, -7, -6, -5, 4}}
	for _, text := range []string{sample, "\ufeff" + strings.ReplaceAll(sample, "\n", " \r\n\r\n"), want.Format()} {
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	for text, problem := range map[string]string{
		"oware-book 2":                        "line 1: a book begins",
		sample + "4-4":                        "line 3: ",
		sample + sample[len(header):]:         "line 4: 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S is in the book twice",
		strings.TrimSuffix(sample, " 4\n"):    "has 6 moves and 5 scores",
		strings.Replace(sample, "-9", "x", 1): `line 2: "x" is not a score`,
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), problem) {
			t.Errorf("%q gave %v, want %q", text, err, problem)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		if searched, err := Parse(text); err == nil {
			if again, err := Parse(searched.Format()); err != nil || !reflect.DeepEqual(New(again), New(searched)) {
				t.Fatalf("%q was written back as %v, %v", text, again, err)
			}
		}
	})
}
