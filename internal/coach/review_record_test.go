package coach

import (
	"math/rand/v2"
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
	reviewOf(t, game, ReviewOptions{Nodes: nodes}).Annotate(r, words)
	return ogn(t, r)
}

func TestASecondReviewTakesThePlaceOfTheFirst(t *testing.T) {
	english, _ := locale.Load(locale.English)
	rng := rand.New(rand.NewPCG(3, 3))
	for _, lang := range locale.Languages() {
		words, _ := locale.Load(lang)
		games := []*oware.Game{playedBy(t, 1, rng.Uint64()), playedBy(t, 3, rng.Uint64())}
		for range 8 {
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

func TestASecondReviewKeepsWhatThePlayerAdded(t *testing.T) {
	const (
		start    = `[FEN "1-0-0-0-0-3-1-2-1-0-4-0-18-18-S"] `
		reviewed = start + `[Review "x"] `
		now      = "Blunder. Pit F was better: it harvests 7 seeds from pits c, b and a."
	)
	english, _ := locale.Load(locale.English)
	for text, want := range map[string]string{
		reviewed + "1. A? {Tired. Mistake. Pit F was better. Play could go: F. Ama saw it.} (1. F)":      "1. A?? {Tired. Ama saw it. " + now + "} (1. F+7) *",
		reviewed + "1. A? {Mistake. Pit F was better. Error. El forat F era millor.} (1. F {Of course})": "1. A?? {" + now + "} (1. F+7 {Of course}) *",
		start + "1. A? {Mistake. Pit F was better.}":                                                     "1. A? $4 {Mistake. Pit F was better. " + now + "} (1. F+7) *",
	} {
		if got := strings.Join(strings.Fields(annotated(t, text, 2000, english)), " "); !strings.HasSuffix(got, want) {
			t.Errorf("%s became\n%s\nwant\n%s", text, got, want)
		}
	}
}
