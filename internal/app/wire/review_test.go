package wire

import (
	"slices"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/coach/review"
)

func TestWhatAFaultAllowsIsTheHarvestThatItsReasonNames(t *testing.T) {
	const fault, expected, next, named = 3, 6, 0, 11 // D, a, A and f
	line := []oware.Move{fault, expected, next}
	for _, c := range []struct {
		why  review.Reason
		want []oware.Move
	}{
		{review.Reason{Kind: review.LetsBigPit, After: 1, From: []oware.Pit{named}}, []oware.Move{fault, named}},
		{review.Reason{Kind: review.GivesHarvest, After: 1, From: []oware.Pit{expected}}, line},
		{review.Reason{Kind: review.GivesHarvest, After: 3, From: []oware.Pit{named}}, line},
		{review.Reason{}, line},
	} {
		if got := punished(review.Move{Played: line, Reason: c.why}); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v, want %v", c.why, got, c.want)
		}
	}
}
