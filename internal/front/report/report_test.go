package report

import (
	"slices"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/coach/review"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
	"example.com/oware/record"
)

func TestTheGraphKeepsAChanceOfOneMove(t *testing.T) {
	for spike := range 150 {
		chances := make([]float64, 150)
		chances[spike] = 1
		if columns := condense(chances, 72); len(columns) != 72 || spike > 0 && !slices.Contains(columns, 1) {
			t.Errorf("a win at move %d is drawn as %v", spike, columns)
		}
	}
}

func TestAReportNamesTheSideAndTheEndingAndGivesALineOnce(t *testing.T) {
	game := oware.NewGame(oware.Abapa)
	testkit.Must(t, game.Play(0))
	testkit.Must(t, game.Play(6))
	testkit.Must(t, game.LoseOnTime(oware.South))
	g := Game{Record: record.New(game), Review: &review.Review{Game: game, Chances: []float64{0.5, 0.4, 0.7}, Moves: []review.Move{
		{Verdict: review.Best, Played: []oware.Move{0}},
		{Verdict: review.Mistake, Loss: 0.3, Played: []oware.Move{6}, Better: []oware.Move{7, 1, 8}},
	}}}
	words, _ := locale.Load(locale.English)
	var page strings.Builder
	testkit.Must(t, Page(&page, []Game{g}, locale.English, words))
	for _, text := range []string{g.Text(words), page.String()} {
		for _, want := range []string{"North 60% → 30%", "South ran out of time.", "b B c"} {
			if strings.Count(text, want) != 1 {
				t.Errorf("want %q once in\n%s", want, text)
			}
		}
	}
}
