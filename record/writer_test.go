package record_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"
	"unicode"

	"example.com/oware"
	"example.com/oware/internal/testkit"
	"example.com/oware/record"
)

func write(t testing.TB, format record.Format, records ...*record.Record) string {
	t.Helper()
	var text strings.Builder
	w := record.NewWriter(&text, format)
	for _, r := range records {
		if err := w.Write(r); err != nil {
			t.Fatal(err)
		}
	}
	return text.String()
}

// The sample is what the first release wrote. Every later one must read all of it.
func TestReleasedSampleIsWrittenBackWhole(t *testing.T) {
	sample := contents(t, "testdata/written-v1.ogn")
	records, summary := readText(t, sample)
	if got := write(t, record.OGN, records...); got != sample || strings.Contains(summary, "@") {
		t.Errorf("%s\ngot:\n%s", summary, got)
	}
}

func TestAnnotationsSurvive(t *testing.T) {
	records, _ := readText(t, contents(t, "testdata/typed/annotated.ogn"))
	got := strings.Join(strings.Fields(write(t, record.OGN, records...)), " ")
	for _, want := range []string{"{A bad day; e.g. a faded café} 1. D! $1 (1. A a (1... b {deep})) 1... a 2. F c", "{end} 26-7"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from %s", want, got)
		}
	}
}

func randomText(rng *rand.Rand) string {
	pieces := []string{"cafe", " ", "é", `"`, `\`, "]", "[", "(", ")", ";", "%", "1-0", "*", "e\u0301", "“", "{", "}", "\n", "\x1b[2J", "\u009b", `[Event "x"]`, "\xff", ","}
	var text strings.Builder
	for range rng.IntN(6) {
		text.WriteString(pieces[rng.IntN(len(pieces))])
	}
	return text.String()
}

func randomLine(game *oware.Game, moves, depth int, rng *rand.Rand) (line record.Line) {
	line.Comment = randomText(rng)
	for ; moves > 0 && !game.Outcome().Over(); moves-- {
		var node record.Node
		for depth > 0 && rng.IntN(12) == 0 {
			node.Variations = append(node.Variations, randomLine(game.Clone(), 1+rng.IntN(8), depth-1, rng))
		}
		if rng.IntN(8) == 0 {
			node.Comment, node.Marks = randomText(rng), []record.Mark{record.Mark(rng.IntN(9)), 200}[:rng.IntN(3)]
			node.Clock = new(time.Duration(rng.IntN(10_000_000)) * time.Millisecond)
		}
		node.Move = testkit.PlayRandomly(game, 1, rng).Account(game.Len() - 1).Move
		line.Nodes = append(line.Nodes, node)
	}
	return line
}

func randomRecord(rng *rand.Rand) *record.Record {
	start := []oware.Position{oware.Start(), testkit.RandomPosition(1+rng.IntN(48), rng)}[rng.IntN(2)]
	game := oware.NewGameFrom(start, oware.AllRules()[rng.IntN(len(oware.AllRules()))])
	main := randomLine(game, rng.IntN(150), 3, rng)
	side := oware.Side(rng.IntN(2))
	_ = []func() error{
		game.Agree, game.Finish, func() error { return game.Resign(side) }, func() error { return game.LoseOnTime(side) },
	}[rng.IntN(4)]() // a game that cannot end so stays as it is
	r := record.New(game)
	r.Main = main
	for _, name := range []string{"Event", "South", "North", "Annotator"} {
		r.SetTag(name, randomText(rng))
	}
	return r
}

// shape is a line without its text, which writing may clean.
func shape(line record.Line) string {
	var text strings.Builder
	for _, n := range line.Nodes {
		fmt.Fprint(&text, n.Move, n.Marks, n.Clock)
		for _, v := range n.Variations {
			text.WriteString("(" + shape(v) + ")")
		}
	}
	return text.String()
}

func TestRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		made := []*record.Record{randomRecord(rng), randomRecord(rng), randomRecord(rng)}
		for _, format := range []record.Format{record.OGN, record.PlayStrategy} {
			text := write(t, format, made...)
			read, summary := readText(t, text)
			if len(read) != len(made) || strings.Contains(summary, "@") {
				t.Fatalf("%s\n%s", text, summary)
			}
			for i, r := range read {
				if m := made[i]; shape(r.Main) != shape(m.Main) || r.Start != m.Start || r.Rules != m.Rules || r.Decision != m.Decision {
					t.Fatalf("game %d changed: %+v\n%s", i+1, r, text)
				}
			}
			checkRewrite(t, read)
		}
	}
}

func TestOneLineGamesStayApart(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	var made []*record.Record
	for range 1000 {
		made = append(made, record.New(testkit.PlayRandomly(oware.NewGame(oware.Abapa), []int{rng.IntN(4), rng.IntN(40), 999}[rng.IntN(3)], rng)))
	}
	for _, format := range []record.Format{record.Letters, record.PlayStrategy} {
		read, summary := readText(t, write(t, format, made...))
		for i := range made {
			if i == len(read) || !reflect.DeepEqual(read[i], made[i]) {
				t.Fatalf("%s: game %d changed, the first of\n%s", format, i+1, write(t, format, made[i:min(i+2, len(made))]...))
			}
		}
		if strings.Contains(summary, "@") {
			t.Errorf("%s: warnings in %s", format, summary)
		}
	}
}

// checkRewrite checks that records, once read, survive writing and reading again.
func checkRewrite(t *testing.T, records []*record.Record) {
	t.Helper()
	text := write(t, record.OGN, records...)
	if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Fatalf("control characters in %q", text)
	}
	for _, r := range records {
		squareVariations(&r.Main, false)
	}
	if again, summary := readText(t, text); !reflect.DeepEqual(again, records) {
		t.Fatalf("changed on reading again:\n%s\n%s\n%s", text, summary, write(t, record.OGN, again...))
	}
}

// squareVariations changes a line's comments as OGN does.
func squareVariations(line *record.Line, inside bool) {
	square := strings.NewReplacer("(", "[", ")", "]")
	if inside {
		line.Comment = square.Replace(line.Comment)
	}
	for i := range line.Nodes {
		if inside {
			line.Nodes[i].Comment = square.Replace(line.Nodes[i].Comment)
		}
		for j := range line.Nodes[i].Variations {
			squareVariations(&line.Nodes[i].Variations[j], true)
		}
	}
}

func TestNoCommentEndsAVariationForAuale(t *testing.T) {
	records, _ := readText(t, "1. F {main (kept)} ({first :)} 1. A {safe (for now)}) f")
	if got, want := write(t, record.OGN, records...), "1. F {main (kept)} ({first :]} 1. A {safe [for now]}) 1... f *"; !strings.Contains(got, want) {
		t.Errorf("%q is missing from %s", want, got)
	}
}

func TestWriterRefusesWhatCouldNotBeRead(t *testing.T) {
	for name, spoil := range map[string]func(*record.Record){
		"a move":     func(r *record.Record) { r.Main.Nodes[1].Move = 0 },
		"a tag":      func(r *record.Record) { r.SetTag(`x"]`, "y") },
		"a decision": func(r *record.Record) { r.Decision.Ending = oware.Resignation },
		"a size":     func(r *record.Record) { r.Main.Comment = strings.Repeat("x", record.MaxBytes) },
	} {
		r, out := record.New(testkit.Game(t, oware.Abapa, "", "Ff")), new(bytes.Buffer)
		spoil(r)
		if err := record.NewWriter(out, record.OGN).Write(r); err == nil || out.Len() > 0 {
			t.Errorf("%s: wrote %d bytes, %v", name, out.Len(), err)
		}
	}
}

func fuzzReading(f *testing.F, wrap func(string) string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if records, _ := readText(t, wrap(text)); len(records) > 0 {
			checkRewrite(t, records)
		}
	})
}

func FuzzRead(f *testing.F) {
	paths, _ := filepath.Glob("testdata/typed/*")
	seeds := []string{contents(f, "testdata/written-v1.ogn"), "1. f1c2 {[%clk 0:03:00.5]} a2d1 1-0", "1,F,f,\"a, b\"\nFfCb"}
	for _, path := range paths {
		seeds = append(seeds, contents(f, path))
	}
	fuzzReading(f, func(text string) string { return text }, seeds...)
}

func FuzzPosition(f *testing.F) {
	fuzzReading(f, func(text string) string { return text + "\n*" },
		twoSeeds+" moves Ff", "3,2S,1S,2S/1S,3,2S,3S 20 17 S 50", "1S,5/5,1S 24 24 S 56", "(0) 0 0 2 1 2\n1 0 0 0 2 3\nSouth 20, North 17, North to move")
}

func FuzzTags(f *testing.F) {
	fuzzReading(f, func(text string) string { return "[" + text + "]\n1. F f" },
		`Date "14 de març de 2026"`, `South “a \"b\"”][Result "1-0"`, `Termination "time"][Winner "North"`, `Variant "Oware Awari"`)
}

// repeated reads as so many copies of a text.
type repeated struct {
	text   string
	copies int
	at     int
}

func (r *repeated) Read(p []byte) (int, error) {
	if r.at == r.copies*len(r.text) {
		return 0, io.EOF
	}
	n := copy(p, r.text[r.at%len(r.text):])
	r.at += n
	return n, nil
}

func BenchmarkConvert(b *testing.B) {
	rng := rand.New(rand.NewPCG(3, 3))
	var thousand []*record.Record
	moves := 0
	for range 1000 {
		r := record.New(testkit.PlayRandomly(oware.NewGame(oware.Abapa), 999, rng))
		r.Tags = []record.Tag{{"Event", "Torneig d'aualé"}, {"Date", "2026.03.14"}, {"South", "Sud"}, {"North", "Nord"}}
		thousand, moves = append(thousand, r), moves+len(r.Main.Nodes)
	}
	text := write(b, record.OGN, thousand...)
	for _, games := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			for b.Loop() {
				reader, writer := record.NewReader(&repeated{text, games / 1000, 0}, record.Options{}), record.NewWriter(io.Discard, record.OGN)
				for range games {
					r, err := reader.Read()
					if err != nil || writer.Write(r) != nil {
						b.Fatal(err)
					}
				}
				if _, err := reader.Read(); !errors.Is(err, io.EOF) {
					b.Fatal(err)
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
			b.ReportMetric(float64(moves)/1000, "moves/game")
		})
	}
}
