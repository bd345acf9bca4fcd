package api

import (
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

const annotatedGame = `[Event "Club night"]
[South "Ama"]
[Result "1-0"]

{Before.} 1. F! {[%clk 0:04:58] Bold.} f $14 2. C ({Or} 2. A a (2... b) 3. B) (2. B) 2... b 1-0
`

func (v *visitor) read(game, text string) wire.OpenedFile {
	v.t.Helper()
	return call[wire.OpenedFile](v, "readRecords", text, "game", game)
}

func (v *visitor) write(s *wire.Study) string {
	v.t.Helper()
	body, err := json.Marshal(s)
	if err != nil {
		v.t.Fatal(err)
	}
	return call[struct{ Text string }](v, "writeStudy", string(body)).Text
}

func TestAStudyLosesNothingOfItsRecord(t *testing.T) {
	v := newVisitor(t)
	game, err := record.NewReader(strings.NewReader(annotatedGame), record.Options{}).Read()
	if err != nil {
		t.Fatal(err)
	}
	var want strings.Builder
	if err := record.NewWriter(&want, record.OGN).Write(game); err != nil {
		t.Fatal(err)
	}
	s := v.read("", annotatedGame).Study
	if got := v.write(s); got != want.String() {
		t.Errorf("exported\n%s\nwant\n%s", got, &want)
	}
	s.Nodes = append(s.Nodes, wire.StudyNode{ID: 99, Parent: s.Decision.At, Letter: oware.Move(0)})
	if got := v.write(s); !strings.Contains(got, "(2... b 3. A)") || v.read("", got).Study.Decision.Ending != oware.Resignation {
		t.Errorf("with a move after the resignation:\n%s", got)
	}
}

func TestAFileOfManyGames(t *testing.T) {
	v := newVisitor(t)
	v.speak("es")
	file := annotatedGame + "[Event \"Two\"]\n1. F f 2. C b 3. C *\n[South \"Ad\xe8le\"]\n1. A *\n"
	games := v.read("", file).Games
	if len(games) != 3 || games[0].Moves != 4 || games[2].Players != "Adèle" || !strings.HasPrefix(games[1].Problem, "Línea 7, jugada 5 (3. C): El hoyo C") {
		t.Errorf("listed %+v", games)
	}
	if s := v.read("3", file).Study; s == nil || len(s.Nodes) != 1 {
		t.Errorf("the third game is %+v", s)
	}
	if got := v.read("", "4-4-4-4-4-4-4-4-4-4-4-4-0-2-S").Problem; !strings.Contains(got, "50: quita 2") {
		t.Errorf("with 50 seeds: %q", got)
	}
	if got := v.read("", "").Problem; !strings.Contains(got, "ninguna partida") {
		t.Errorf("with nothing: %q", got)
	}
	_, err := v.run("readRecords", strings.Repeat(" ", record.MaxBytes+1))
	if why, _ := errors.AsType[wire.Refusal](err); why.Code != "too-large" || !strings.Contains(why.Message, "4 MiB") || !strings.Contains(why.Message, "--game") {
		t.Errorf("with too much: %+v", why)
	}
}

func TestAGamePastARepetitionIsWrittenWithACaution(t *testing.T) {
	v := newVisitor(t)
	for moves, want := range map[string]bool{"FfAaBbCcDdEe": false, "FfAaBbCcDdEeF": true} {
		study, err := json.Marshal(v.read("", "[Variant \"Oware Traditional\"]\n[FEN \"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S\"]\n"+moves).Study)
		if got := call[wire.Written](v, "writeStudy", string(study)).Caution; err != nil || strings.Contains(got, "Aualé") != want {
			t.Errorf("%s: %q, %v", moves, got, err)
		}
	}
}

func TestEveryProblemIsTranslated(t *testing.T) {
	source, err := os.ReadFile("../../../record/problem.go")
	kinds := regexp.MustCompile(`kind = "(.+)"`).FindAllStringSubmatch(string(source), -1)
	if err != nil || len(kinds) == 0 {
		t.Fatalf("found no kinds: %v", err)
	}
	v := newVisitor(t)
	for _, lang := range locale.Languages() {
		v.speak(lang)
		for _, kind := range kinds {
			got := v.Words.Problem(&record.Problem{Line: 73, Move: 5, Printed: "3. C", Kind: kind[1], Text: "x"})
			if !strings.Contains(got, "73") || !strings.Contains(got, "3. C") || strings.Contains(got, kind[1]) || strings.Contains(got, "no value") {
				t.Errorf("%s, %s: %q", lang, kind[1], got)
			}
		}
	}
}

func FuzzRecordsComeBack(f *testing.F) {
	for _, seed := range []string{
		annotatedGame, "FfCb", "1. F (1. F f (1... a)) *", "f1c2 a2d1",
	} {
		f.Add(seed)
	}
	v := newVisitor(f)
	f.Fuzz(func(t *testing.T, body string) {
		v.t = t
		if s := v.read("", body).Study; s != nil {
			if again := v.read("", v.write(s)).Study; again == nil || len(again.Nodes) != len(s.Nodes) {
				t.Errorf("%+v came back as %+v", s, again)
			}
		}
	})
}
