package record_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/oware"
	"example.com/oware/internal/testkit"
	"example.com/oware/record"
)

const (
	typedGame = "DaFcAdBeAfAaFaCaDeBbCeFfEaBeEcFbCcF"
	twoSeeds  = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"
)

// readAll returns the games, and for each game a line that sums it up.
func readAll(t testing.TB, in io.Reader, options record.Options) (records []*record.Record, summary string) {
	t.Helper()
	var lines []string
	for reader := record.NewReader(in, options); ; {
		r, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records, strings.Join(lines, "\n")
		}
		if problem, ok := errors.AsType[*record.Problem](err); ok {
			lines = append(lines, fmt.Sprintf("%s@%d", problem.Kind, problem.Line))
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		game, err := r.Game()
		if err != nil {
			t.Fatalf("a record was read that cannot be played: %v", err)
		}
		words := []string{oware.Letters(game.Moves())}
		if r.Start != oware.Start() {
			words = append([]string{r.Start.String()}, words...)
		}
		if r.Rules != oware.Abapa {
			words = append(words, r.Rules.String())
		}
		if o := game.Outcome(); o.Over() {
			words = append(words, fmt.Sprintf("%s %s %d-%d", o.Ending, o.Winner, o.Score[0], o.Score[1]))
		}
		for _, w := range reader.Warnings() {
			words = append(words, fmt.Sprintf("(%s@%d)", w.Kind, w.Line))
		}
		records, lines = append(records, r), append(lines, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
}

func readText(t testing.TB, text string) ([]*record.Record, string) {
	t.Helper()
	return readAll(t, strings.NewReader(text), record.Options{})
}

func contents(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTypedFiles(t *testing.T) {
	const same = typedGame + " majority south 26-7"
	tags := []record.Tag{{"Event", "Torneig d'aualé"}, {"Date", "2026.03.14"}, {"South", "Núria"}, {"North", "François"}}
	for name, want := range map[string]string{
		"clean.ogn": same, "windows-1252-crlf.ogn": same, "utf16-bom.ogn": same, "utf8-bom-title.ogn": same,
		"word-processor.ogn": same, "lower-case.txt": same, "scoresheet.csv": same, "annotated.ogn": same,
		"two-games.ogn": same + "\nFfCb",
		"lost-move.txt": "lost-move@1", "empty-pit.txt": "illegal-move@3", "digits.txt": "digits@1",
	} {
		// A byte at a time, as a slow pipe gives it.
		records, got := readAll(t, iotest.OneByteReader(strings.NewReader(contents(t, "testdata/typed/"+name))), record.Options{})
		if got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		} else if strings.HasSuffix(name, ".ogn") && !reflect.DeepEqual(records[0].Tags, tags) {
			t.Errorf("%s: tags %q", name, records[0].Tags)
		}
	}
}

func TestFaultyFiles(t *testing.T) {
	for name, want := range map[string]string{
		"dropped-counts.ogn":     "3-0-2-0-3-1-2-1-4-0-5-0-13-14-S Ec",
		"hash-numbers.txt":       "Da (ignored-text@2) (ignored-text@3)",
		"numbered-from-0.csv":    "DaFcAdBe",
		"north-empty.csv":        "lost-move@3",
		"time-columns.csv":       "DaFc",
		"first-capital.txt":      "first-capital@1",
		"quoted.txt":             "DaFc",
		"counts-opening.txt":     "FfCb (wrong-count@1)", // b has six seeds by then
		"glyph-unicode.ogn":      "FfCbEd",
		"agreed-draw-export.pgn": "FfCbE draw draw 0-0",
		"flag-24-south.pgn":      "AfEeAbCbFdDcBaEf time draw 24-0",
		"played-on.ogn":          "FfCbEd",
	} {
		if _, got := readText(t, contents(t, "testdata/faults/"+name)); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestTheGameAfterOneTooLargeIsRead(t *testing.T) {
	long, many := strings.Repeat("x", 3*record.MaxBytes), strings.Repeat(strings.Repeat("x", 1<<16)+"\n", 65)
	for text, want := range map[string]string{
		"[Event \"1\"]\n1. A {" + long + " B b} *\n[South \"2\"]\nF f\nC": "too-large@1\nFfC",
		"[Event \"1\"]\n{" + many + "} 1. A *\n[South \"2\"]\nF f":        "too-large@1\nFf",
		"[Event \"1\"]\nA {" + long + "}\n1. F f":                         "too-large@1\nFf (separate-lines@3)",
		"A {" + long + "}\nFfCb":                                          "too-large@1\nFfCb (separate-lines@2)",
	} {
		if _, got := readText(t, text); got != want {
			t.Errorf("%.20q: got %q, want %q", text, got, want)
		}
	}
}

func TestRefusalsSpeakToAPlayer(t *testing.T) {
	for name, want := range map[string]string{
		"lost-move.txt": "line 1, move 6 (3... B): B is one of South's pits and North is to move; a move seems to be missing",
		"empty-pit.txt": "line 3, move 5 (3. C): pit C is empty",
		"digits.txt":    "from 0 or from 1; write them as letters",
	} {
		_, err := record.NewReader(strings.NewReader(contents(t, "testdata/typed/"+name)), record.Options{}).Read()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestPublicRecords(t *testing.T) {
	for _, row := range testkit.Rows(t, testkit.Public(t, "records/expected.tsv")) {
		records, summary := readText(t, contents(t, testkit.Public(t, "records/"+row[0])))
		if len(records) != 1 {
			t.Fatalf("%s: %s", row[0], summary)
		}
		game, _ := records[0].Game()
		o := game.Outcome()
		if got := fmt.Sprintf("%d %s %d-%d", game.Len(), o.Ending, o.Score[0], o.Score[1]); got != strings.Join(row[1:], " ") {
			t.Errorf("%s: got %s, want %v", row[0], got, row[1:])
		}
		if strings.Contains(summary, "(") != strings.Contains(row[0], "wrong-landing") {
			t.Errorf("%s: warnings in %s", row[0], summary)
		}
	}
	for _, row := range testkit.Rows(t, testkit.Public(t, "games.tsv")) {
		if _, summary := readText(t, row[4]); !strings.HasPrefix(summary+" ", row[4]+" ") {
			t.Errorf("%s lost moves: %s", row[0], summary)
		}
	}
}

func TestForms(t *testing.T) {
	const (
		won      = typedGame + " majority south 26-7"
		oneSided = "0-0-0-0-0-0-1-0-0-0-0-1-23-23-N"
		endgame  = "1-0-0-0-2-3-2-1-2-0-0-0-20-17-S"
	)
	for _, c := range [][2]string{
		// Letters.
		{"FfCb", "FfCb"}, {"F f\n\nC b\n", "FfCb"}, {"F\rf\rC\rb", "FfCb"}, {"FFCB", "FfCb"}, {"cafe", "CaFe"},
		{"1.Ff 2.Cb", "FfCb"}, {"1) F-f 2) C-b", "FfCb"}, {"1. F 2. f 3. C 4. b", "FfCb"}, {"1. F 1... f 2. C 2… b", "FfCb"},
		{"F, f, C, b.", "FfCb"}, {"1. F f; 2. C b", "FfCb"}, {"1 F f 2 C b", "FfCb"}, {"F f C b ; a bad day", "FfCb"},
		{"F\x00f\x00C\x00b\x00", "FfCb"}, {"FfCb\n\x1a", "FfCb"},
		{"F4 f5", "Ff (wrong-count@1)"}, {"1. F4x2", "F (wrong-count@1)"}, {"f1c2 a2d3", "not-notation@1"}, {"1. F += f N 2. C= b ∓", "FfCb"},
		{"1. D 2. F 3. A", "DfA (wrong-number@1)"}, {"0. F f\n1. C b\n0. A a", "FfCb\nAa"}, {"Ed\n1. F f", "Ed\nFf (separate-lines@2)"},
		{"> [South \"x\"]\n>\n> > F f", "Ff"}, {"F f b", "lost-move@1"}, {"[Event \"x\"]\nAma plays F\nf", "F (ignored-text@2)"},
		// Scoresheets.
		{"#REF!;D;0:12;a;0:15\n2;F;0:12;c;0:15", "DaFc"},
		{"No;Sud;Nord\n1;D;\n2;F;C", "lost-move@3"}, {"No;Sud;Nord\n1;D;\n2;;a", "Da"}, {"1;D;good;a;poor\n2;F;;c;", "DaFc"},
		{"Final\n\nNo,South,North\n\"1\",\"F\",\"f\"\n2,C,b\n3,,\n,,", "FfCb"},
		{"sep=;\n1,0;F;f;bad\n2,0;C;b;\"so; so\"", "FfCb"}, {"\t1\tF\tf\n\t2\tC\tb\tgood move", "FfCb"}, {"F;f\nC;b", "FfCb"},
		{"North,South,No\nf,F,1\nb,C,2", "FfCb"}, {"No;South;North\n#REF!;F;f\n2.0E+00;C;", "FfC"}, {"１;F;f\n２;C;b", "FfCb"},
		{"1;F;x\n2;C;b", "not-notation@1"}, {"1. F, f 2. C, b", "FfCb"}, {"F, f, 24-24", "Ff agreement draw 24-24"},
		{"1. F f was a really poor start\n2. C b", "not-notation@1"}, {"2. C b", "Cb (wrong-number@1)"},
		{"1;5;5\n2;2;1", "digits@1"}, {"5521123", "digits@1"}, {"startpos moves 5 5", "digits@1"}, {"[Event \"x\"]\n1. 5 5 2. 2 1", "digits@2"},
		// Titles and prose.
		{"cafe\n\n[Event \"x\"]\nF f", "Ff"}, {"cada\n1. F f", "Ff"}, {"cafe de cada dia\n14/03/2026\nGrup A\nFfCb\n", "FfCb"},
		{"Cafe\n" + typedGame, won}, {"Final (A\n2026\n[Event \"x\"]\nF f", "Ff"},
		{"1. F f\nthen we had tea\n2. C b", "FfCb (ignored-text@2)"},
		{"1. F f\n2. C x\n3. B c", "not-notation@2"}, {"1. F f\n2. G", "not-notation@2"}, {"FfCb\nBcFxAa", "not-notation@2"},
		{"hello", "not-notation@1"}, {"", "no-game@0"}, {"PK\x03\x04abc", "not-text@0"},
		{"1. f f\n2. c\n3. b c", "lost-move@3"}, {"1. F f\n3. C b", "FfCb (wrong-number@2)"},
		{"F f\nA g\nB d", "not-notation@2"}, {"F f\nA c and then he thought\nB d", "not-notation@2"}, {"Abe\nF f C b", "FfCb"},
		{"Game 1\nFfCb\nGame 2\nEaDc", "FfCb\nEaDc"}, {"1. F f 1-0 (time)", "Ff resignation south 0-0"},
		{"1;F;f;3;A;c\n2;C;b;4;B;d", "out-of-order@2"}, {"1,F,0,f,0\n2,C,0,b,2", "FfCb"}, {"1,South,F\n2,North,f", "Ff"},
		// Labels.
		{"Game 1: FfCb\nGame 2: EaDc", "FfCb\nEaDc"}, {"Partida 1: 1. F f\nPartida 2: 1. E a 0-1", "Ff\nEa resignation north 0-0"},
		{"[Event \"x\"]\nMoves: f1c2 a2d1 c1c2", "FfC (wrong-landing@2)"}, {"Game 1: Ada - Abe\nFfCb", "FfCb"},
		{"Game 1: FfCxBa\nGame 2: EaDc", "not-notation@1\nEaDc"},
		// Resignations in words.
		{"1. F f 2. C resigns", "FfC resignation south 0-0"}, {"1. F f\n2. resigns", "Ff resignation north 0-0"},
		{"FfCb (resigns)\nEaDc", "FfCb resignation north 0-0\nEaDc"}, {"1. F f\nNord abandona.", "Ff resignation south 0-0"},
		{"1. F f resigns 1-0", "Ff resignation south 0-0"}, {"1. F f South resigns 1-0", "Ff resignation south 0-0 (wrong-result@1)"},
		{"1. F f 0-1 South resigns", "Ff resignation north 0-0"}, {"1. F f 1-0 resigns\n1. A a", "Ff resignation south 0-0\nAa"},
		{"[North \"Ann White\"]\n1. F f White resigns", "Ff resignation south 0-0"}, {"1. F f 2. C a abandonné", "not-notation@1"},
		{"[Result \"0-0\"]\n[Winner \"South\"]\n1. F f 1-0", "Ff resignation south 0-0"}, {"1;F;f\n2;North resigns", "Ff resignation south 0-0"},
		{"1;F;f;\n2;C;abandona;", "FfC resignation south 0-0"}, {"1;F;f\n2;abandona", "Ff resignation north 0-0"}, {"1;F;f;abandona", "Ff"},
		{typedGame + " resigns", won}, {typedGame + " South resigns", won + " (wrong-result@1)"},
		{"1. F f\nAma resigns", "Ff (ignored-text@2)"}, {"1. F f\nEd resigns", "not-notation@2"}, {"1. F f\nA resigns", "Ff (ignored-text@2)"},
		{"1. F resigns 2. C", "not-notation@1"}, {"1. F f Ed resigns", "not-notation@1"}, {"Resigned\nFfCb", "FfCb"},
		// Positions.
		{"4 4 4 4 5 5\n4 4 4 0 5 5\nN to move", "4-4-4-0-5-5-5-5-4-4-4-4-0-0-N"},
		{"4 4 4 4 5 5\n4 4 4 0 5 5\nSouth has just gone", "4-4-4-0-5-5-5-5-4-4-4-4-0-0-S (ignored-text@3)"},
		{"South 4 4 4 0 5 5\nNorth 5 5 4 4 4 4", "bad-position@1"}, {"a b c d e f\n5 5 4 4 4 4\n4 4 4 0 5 5", "bad-position@2"},
		{endgame, endgame}, {"position fen " + twoSeeds + " moves Ff", twoSeeds + " Ff"}, {"position startpos moves F f", "Ff"},
		{"3,2S,1S,2S/1S,3,2S,3S 20 17 S 50", endgame}, {"1S,5/5,1S 24 24 S 56", twoSeeds + " agreement draw 24-24"},
		{"0 0 0 2 1 2\n1 0 0 0 2 3\nSouth 20, North 17", endgame}, {"Stores: 20-17\n0 0 0 2 1 2 / 1 0 0 0 2 3", endgame},
		{"f e d c b a\n(4) (4) (4) (4) (5) (5)\n(4) (4) (4) (0) (5) (5)\nA B C D E F\nNorth to move\na", "4-4-4-0-5-5-5-5-4-4-4-4-0-0-N a"},
		{"│ 0 │ 0 │ 0 │ 2 │ 1 │ 2 │  North 17\n├──┤\n│ 1 │ 0 │ 0 │ 0 │ 2 │ 3 │  South 20", endgame},
		{"0 0 0 2 1 2\n1 0 0 0 2 3", "stores-missing@1"}, {"4-4-4-4-4-4-4-4-4-4-4-4-0-1-S", "bad-position@1"},
		{"[FEN \"" + oneSided + "\"]\n1. f A 2. a B *", oneSided + " fAaB"}, {"[FEN \"" + oneSided + "\"]\n1... f 2. a a", oneSided + " fAa"},
		// Rule sets and results.
		{oneSided + " moves fAaBbCcDdEeFf", oneSided + " fAaBbCcDdEeFf playstrategy repetition draw 24-24 (other-rules@1)"},
		{typedGame + "d", typedGame + "d traditional (other-rules@1)"}, {typedGame + "dd", "lost-move@1"},
		{"[Variant \"Oware Awari\"]\nF", "F awari"}, {"[Variant \"Kalah\"]\nF", "unknown-variant@1"},
		{typedGame + " 7-26", won + " (wrong-result@1)"}, {typedGame + " 0-1", won + " (wrong-result@1)"}, {typedGame + " 1-0", won},
		{"F f 0-1", "Ff resignation north 0-0"}, {"F f 24-24", "Ff agreement draw 24-24"}, {"F f 0-0", "Ff (wrong-result@1)"},
		{"[Variant \"Oware\"]\n[P1 \"x\"]\n[Result \"1-0\"]\n[Termination \"Time forfeit\"]\n\n1. f1c2 { [%clk 0:03:00] } 1... a2d1 1-0", "Ff time south 0-0"},
		{"f1c2 a2a1", "Ff (wrong-landing@1)"},
		{"[FEN \"3-4-4-4-4-4-4-4-4-4-4-4-1-0-S\"]\n[Winner \"North\"]\n1-0", "3-4-4-4-4-4-4-4-4-4-4-4-1-0-S resignation north 1-0"},
		{"[South \"North\"]\n[North \"South\"]\n[Winner \"South\"]\nF", "F resignation south 0-0"},
		{"FfCbDa\n[Event \"x\"]\nA", "A (moves-in-title@1)"}, {"1. F f ; a fade", "Ff"},
		// Many games, and bad ones among them.
		{typedGame + "\nFfCb\n", won + "\nFfCb"}, {typedGame[:20] + "\n" + typedGame[20:], won},
		{typedGame[:20] + "\n" + typedGame, typedGame[:20] + "\n" + won + " (separate-lines@2)"},
		{typedGame + "\nDaFcAdBB\n" + typedGame, won + "\nlost-move@2\n" + won + " (separate-lines@3)"},
		{"1. F f 2. C b\n1. A a", "FfCb\nAa"}, {twoSeeds + " moves F\n" + twoSeeds, twoSeeds + " F\n" + twoSeeds},
		{"[Event \"1\"]\nF {oops\n\n[Event \"2\"]\nA (B\n[Event \"3\"]\nA ) a\n[Event \"4\"]\nB *", "open-comment@2\nopen-variation@5\nstray-parenthesis@7\nB"},
		{"[Event \"1\"]\n\n[Event \"2\"]\nB", "\nB"},
	} {
		if _, got := readText(t, c[0]); got != c[1] {
			t.Errorf("%q:\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

func TestForcedRulesRefuseSurplusMoves(t *testing.T) {
	text := "[Variant \"Oware Traditional\"]\n" + typedGame + "d"
	if _, got := readAll(t, strings.NewReader(text), record.Options{ForceRules: true}); got != "illegal-move@2" {
		t.Errorf("got %s", got)
	}
}

func TestTypedTags(t *testing.T) {
	for line, want := range map[string]string{
		`[south "a \"b\" \\"]`: `a "b" \`, `[South "Kofi "K" Ba"] [North "x"]`: `Kofi "K" Ba`, `[South «Núria»]`: "Núria", `[South Ama]`: "Ama",
		"[P1 \"Nu\u0301ria\x1b[2J\u202e\"": "Núria[2J", `"[South ""Ama""]",,`: "Ama",
		`[Date "2026-3-14"]`: "2026.03.14", `[Date "03/14/2026"]`: "2026.03.14", `[Date "14 de març de 2026"]`: "2026.03.14",
		`[Date "March 14th, 2026"]`: "2026.03.14", `[Date "01/02/2026"]`: "01/02/2026", `[Date "2026"]`: "2026.??.??",
	} {
		records, summary := readText(t, line+"\nF")
		if len(records) != 1 || records[0].Tag("South")+records[0].Tag("Date") != want || strings.Contains(summary, "unclear-date") != (want == "01/02/2026") {
			t.Errorf("%s: got %v, %s; want %q", line, records, summary, want)
		}
	}
}

type endless string

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e[i%len(e)]
	}
	return len(p), nil
}

func TestLimits(t *testing.T) {
	const maxMoves, maxNesting = 100_000, 100
	const next = "\n[Event \"next\"]\nB"
	for want, text := range map[string]string{
		"too-deep@1\nB":  "A " + strings.Repeat("(A ", maxNesting+1) + next,
		"too-long@1\nB":  twoSeeds + " moves " + strings.Repeat("FfAaBbCcDdEe", maxMoves/12+1) + next,
		"too-long@2\nB":  "[Event \"x\"]\n" + strings.Repeat("A", 1e6) + next,
		"too-large@1\nB": "A {" + strings.Repeat("x", record.MaxBytes) + "}" + next,
	} {
		if _, got := readText(t, text); got != want {
			t.Errorf("got %.60q, want %q", got, want)
		}
	}
	if _, got := readAll(t, endless("z"), record.Options{}); got != "too-large@1\nrest-unread@1" {
		t.Errorf("endless input: %s", got)
	}
}
