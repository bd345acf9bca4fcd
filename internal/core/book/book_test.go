package book

import (
	"bytes"
	"maps"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/testkit"
)

func after(t testing.TB, moves string) oware.Position {
	return testkit.Game(t, oware.Abapa, "", moves).Position()
}

func letters(moves []Move) (text string) {
	for _, m := range moves {
		text += m.Move.String()
	}
	return text
}

func sample(t testing.TB) []byte {
	b := Book{}
	for moves, scores := range map[string][6]int16{
		"": {90, -50, -60, -70, 20, 10}, "A": {31, 0, 0, 0, 0, 0}, "E": {-12, -90, -90, -90, -90, -90},
		"F": {-40, -90, -90, -90, -90, -90}, "Fa": {25, -9, -9, -9, -9, -9}, "FaA": {-90, -24, -90, -90, -90, -90},
	} {
		b[keyOf(after(t, moves))] = entry{scores: scores}
	}
	return b.Encode()
}

func TestScoresAreBackedUp(t *testing.T) {
	b, err := Decode(sample(t))
	testkit.Must(t, err)
	start := b.Moves(oware.Start())
	if letters(start) != "FEABCD" || start[0] != (Move{5, 25, 3}) || start[2] != (Move{0, -32, 1}) || start[3].Reach != 0 {
		t.Errorf("the start has %+v", start)
	}
	for moves, want := range map[string]string{"": "F", "F": "", "B": ""} {
		if got := letters(b.Choices(after(t, moves))); got != want {
			t.Errorf("after %q the book plays %q, want %q", moves, got, want)
		}
	}
}

func TestTheEmbeddedBookIsWideDeepAndSmall(t *testing.T) {
	b := Embedded()
	var walk func(p oware.Position, sowings int)
	walk = func(p oware.Position, sowings int) {
		if !b.Holds(p) {
			t.Fatalf("%v is missing", p)
		}
		for _, m := range b.Moves(p) {
			if sowings > 0 {
				walk(After(p, m.Move), sowings-1)
			}
		}
	}
	walk(oware.Start(), 6)
	if best := b.Moves(oware.Start())[0]; len(b) < 50_000 || best.Reach < 20 || len(embedded) > 400_000 || !bytes.Equal(b.Encode(), embedded) {
		t.Errorf("%d bytes hold %d positions, and the best line is %+v", len(embedded), len(b), best)
	}
}

func TestADamagedFileIsRefused(t *testing.T) {
	file := string(sample(t))
	for text, problem := range map[string]string{
		"oware-book 1": "not an opening book", file[:len(file)-1]: "damaged", file + "x": "damaged",
		header + "\xfe": "at byte 9", header + strings.Repeat("\xff", 1000): "damaged",
	} {
		if _, err := Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), problem) {
			t.Errorf("%.20q gave %v, want %q", text, err, problem)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, file []byte) {
		if b, err := Decode(file); err == nil {
			if again, err := Decode(b.Encode()); err != nil || !maps.EqualFunc(again, b, func(entry, entry) bool { return true }) {
				t.Fatalf("%q was written back with other positions: %v", file, err)
			}
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	for b.Loop() {
		_, _ = Decode(embedded)
	}
}
