package yardstick

import (
	"strings"
	"testing"
)

const twoReviews = `{"moves":[{"move":"F","verdict":"best","loss":0},{"move":"f","verdict":"forced","loss":0}]}
{"moves":[{"move":"A","verdict":"mistake","loss":0.25}]}`

func TestAgreementCountsOnlyChoices(t *testing.T) {
	quick, err := ReadReviews(strings.NewReader(twoReviews))
	if err != nil {
		t.Fatal(err)
	}
	deep := []Judgement{{"F", "good", 0}, {"f", "forced", 0}, {"A", "blunder", 0.75}}
	if got, err := Agree(quick, deep); err != nil || got != (Agreement{Choices: 2, SameMarks: 1, LossError: 0.25}) {
		t.Errorf("got %+v, %v", got, err)
	}
	for _, other := range [][]Judgement{deep[1:], {deep[2], deep[1], deep[0]}} {
		if _, err := Agree(quick, other); err == nil {
			t.Errorf("%v passes for the same games", other)
		}
	}
}

func FuzzReadReviews(f *testing.F) {
	f.Add(twoReviews)
	f.Fuzz(func(t *testing.T, text string) {
		moves, _ := ReadReviews(strings.NewReader(text))
		if a, err := Agree(moves, moves); err == nil && (a.SameVerdicts != a.Choices || a.LossError != 0) {
			t.Errorf("reviews disagree with themselves: %+v", a)
		}
	})
}
