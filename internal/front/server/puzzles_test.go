package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"example.com/oware/internal/coach/puzzle"
)

// A browser animates a move only if it leads on from the position on show.
func TestPuzzlesCanBeFollowedToTheEnd(t *testing.T) {
	v := newVisitor(t)
	for _, puzzle := range puzzle.All()[:25] {
		view := call[puzzleView](v, "GET", "/api/puzzles/"+puzzle.ID(), "")
		shown := puzzle.Position.String()
		for _, step := range view.Steps {
			for pit, verdict := range step.Verdicts {
				if legal := step.Spot.Options[pit].Account != nil; legal != (verdict != nil) || legal && verdict.Moves[0].Pit != pit {
					t.Fatalf("%s: pit %d has the verdict %+v", view.ID, pit, verdict)
				}
			}
			if step.Spot.Position.Text != shown {
				t.Errorf("%s jumps from %s to %s", view.ID, shown, step.Spot.Position.Text)
			}
			moves := step.Verdicts[step.Answer].Moves
			shown = moves[len(moves)-1].After.Text
		}
		if end := puzzle.Game(len(puzzle.Solution)).Position().String(); shown != end {
			t.Errorf("%s ends at %s, not %s", view.ID, shown, end)
		}
	}
}

func TestPuzzlesAreChosenByDateAndByRating(t *testing.T) {
	v := newVisitor(t)
	other := v.stranger()
	other.header.Set("Accept-Language", "ca")
	mine, theirs := call[puzzleView](v, "GET", "/api/puzzles/daily/2027-03-01", ""), call[puzzleView](other, "GET", "/api/puzzles/daily/2027-03-01", "")
	if mine.ID != theirs.ID || !strings.HasPrefix(theirs.Steps[0].Hints[1], "Sembra el forat") {
		t.Errorf("one day has %s and %s, with the hints %q", mine.ID, theirs.ID, theirs.Steps[0].Hints)
	}
	easy := call[puzzleView](v, "POST", "/api/puzzles/next", `{"rating":600}`)
	hard := call[puzzleView](v, "POST", "/api/puzzles/next", `{"rating":1600}`)
	next := call[puzzleView](v, "POST", "/api/puzzles/next", fmt.Sprintf(`{"rating":600,"seen":[%q]}`, easy.ID))
	if easy.Rating >= hard.Rating || next.ID == easy.ID {
		t.Errorf("ratings %d and %d, and %s after %s", easy.Rating, hard.Rating, next.ID, easy.ID)
	}
}

func TestBadPuzzleRequestsAreRefused(t *testing.T) {
	v := newVisitor(t)
	for _, c := range []struct {
		method, path, body string
		status             int
	}{
		{"GET", "none", "", http.StatusNotFound},
		{"GET", "daily/2027-02-30", "", http.StatusBadRequest},
		{"POST", "next", `{"rating":-1}`, http.StatusBadRequest},
		{"POST", "next", `{"seen":[1]}`, http.StatusBadRequest},
	} {
		if w := v.send(c.method, "/api/puzzles/"+c.path, c.body); w.Code != c.status {
			t.Errorf("%+v gave %d", c, w.Code)
		}
	}
}
