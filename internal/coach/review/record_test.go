package review

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
	"example.com/oware/record"
)

func ogn(t *testing.T, r *record.Record) string {
	t.Helper()
	var text strings.Builder
	testkit.Must(t, record.NewWriter(&text, record.OGN).Write(r))
	return text.String()
}

// annotated reviews a record's text, and gives the new text.
func annotated(t *testing.T, text string, nodes uint64, words *locale.Catalogue) string {
	t.Helper()
	r, err := record.NewReader(strings.NewReader(text), record.Options{}).Read()
	testkit.Must(t, err)
	game, err := r.Game()
	testkit.Must(t, err)
	reviewOf(t, game, Options{Nodes: nodes}).Annotate(r, words)
	return ogn(t, r)
}

func TestASecondReviewTakesThePlaceOfTheFirst(t *testing.T) {
	english, _ := locale.Load(locale.English)
	rng := rand.New(rand.NewPCG(3, 3))
	for _, lang := range locale.Languages() {
		words, _ := locale.Load(lang)
		games := []*oware.Game{playedBy(t, 1, rng.Uint64()), playedBy(t, 3, rng.Uint64())}
		for range 3 {
			games = append(games, testkit.PlayRandomly(oware.NewGameFrom(testkit.RandomPosition(4, rng), oware.Abapa), 30, rng))
		}
		for _, game := range games {
			own := record.New(game)
			for n := 0; n < game.Len(); n += 3 {
				own.Main.Nodes[n].Comment, own.Main.Nodes[n].Marks = "Blunder. I was short of time", []record.Mark{record.Interesting}
			}
			text := ogn(t, own)
			if got, want := annotated(t, annotated(t, text, 50, words), 400, english), annotated(t, text, 400, english); got != want {
				t.Errorf("after a review in %s\n%s\nbut with none\n%s", lang, got, want)
			}
		}
	}
}

// withoutFaults gives a record's text after a review that finds nothing to add.
func withoutFaults(t *testing.T, text string) string {
	t.Helper()
	r, err := record.NewReader(strings.NewReader(text), record.Options{}).Read()
	testkit.Must(t, err)
	game, err := r.Game()
	testkit.Must(t, err)
	english, _ := locale.Load(locale.English)
	(&Review{Game: game, Moves: make([]Move, game.Len())}).Annotate(r, english)
	return oneLine(ogn(t, r))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestASecondReviewKeepsWhatThePlayerTouched(t *testing.T) {
	english, _ := locale.Load(locale.English)
	reviewed := oneLine(annotated(t, "1. A", 50, english))
	_, moves, _ := strings.Cut(reviewed, "] 1. A?? ")
	comment, line, _ := strings.Cut(strings.TrimSuffix(moves, " *"), " (")
	line = "(" + line
	for _, c := range []struct{ old, edit, want string }{
		{"", "", "] 1. A *"},
		{line, "(1. F e 2. A a 3. B)", "] 1. A (1. F e 2. A a 3. B) *"},
		{line, "(1. F f)", "] 1. A (1. F f) *"},
		{line, "(1. F f) " + line, "] 1. A (1. F f) *"},
		{line, line + " " + line, "] 1. A " + line + " *"},
		{"(1. F f", "(1. F f!", "] 1. A (1. F f! 2."},
		{"(1. F f", "(1. F f {Why?}", "] 1. A (1. F f {Why?} 2."},
		{"(1. F f", "(1. F f (1... e)", "] 1. A (1. F f (1... e) 2."},
		{comment, "{Tired.} " + comment + " {Ama saw it.}", "] 1. A {Tired. Ama saw it.} *"},
		{"was better.", "was far better.", "Pit F was far better.} *"},
		{"A??", "A?!", "] 1. A?! *"},
		{"1. A??", "1. B??", "] 1. B?? " + comment + " " + line + " *"},
		{`[Review "`, `[Review "Ama: `, `[Review "Ama: `},
		{`[ReviewAdded "1 `, `[ReviewAdded "2 `, "] 1. A?? " + moves},
		{"1c:", "1c:-", "] 1. A " + comment + " *"},
	} {
		if got := withoutFaults(t, strings.Replace(reviewed, c.old, c.edit, 1)); !strings.Contains(got, c.want) {
			t.Errorf("with %q for %q, want %q in\n%s", c.edit, c.old, c.want, got)
		}
	}
}

func TestWordsRoundAReviewsCommentKeepTheirPlaces(t *testing.T) {
	english, _ := locale.Load(locale.English)
	edited := strings.NewReplacer("{", "{Tired. ", "}", " Ama saw it.}").Replace(annotated(t, "1. A", 50, english))
	if got := oneLine(annotated(t, edited, 50, english)); got != oneLine(edited) || !strings.Contains(got, ". Ama saw it.}") {
		t.Errorf("got\n%s\nwant\n%s", got, edited)
	}
}

func TestWhatThePlayerWroteFirstIsNotTakenForTheReviews(t *testing.T) {
	const own = `[FEN "1-0-0-0-0-3-1-2-1-0-4-0-18-18-S"] 1. A?? {Blunder. Pit F was better: it harvests 7 seeds from pits c, b and a.} (1. F+7)`
	english, _ := locale.Load(locale.English)
	if got, want := withoutFaults(t, annotated(t, own, 2000, english)), withoutFaults(t, own); got != want || !strings.Contains(got, "A?? {Blunder.") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAReleasedReviewIsStillReplaced(t *testing.T) {
	sample, err := os.ReadFile("testdata/reviewed-v1.ogn")
	testkit.Must(t, err)
	got := withoutFaults(t, string(sample))
	if want := "] 1. A {Too fast.} (1. F e) 1... a? 2. F *"; !strings.HasSuffix(got, want) || strings.Contains(got, "Accuracy") || strings.Contains(got, "Chaque") {
		t.Errorf("want no old tags, and %q, in\n%s", want, got)
	}
}
