package api

import (
	"fmt"
	"strings"
	"testing"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/coach/puzzle"
)

// A browser animates a move only if it leads on from the position on show.
func TestPuzzlesCanBeFollowedToTheEnd(t *testing.T) {
	v := newVisitor(t)
	for rating := 400; rating < 2000; rating += 60 {
		puzzle, _ := puzzle.Next(rating, "", nil)
		view := call[wire.Puzzle](v, "getPuzzle", "", "id", puzzle.ID())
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
	other.speak("ca")
	mine, theirs := call[wire.Puzzle](v, "dailyPuzzle", "", "date", "2027-03-01"), call[wire.Puzzle](other, "dailyPuzzle", "", "date", "2027-03-01")
	if mine.ID != theirs.ID || !strings.HasPrefix(theirs.Steps[0].Hints[1], "Sembra el forat") {
		t.Errorf("one day has %s and %s, with the hints %q", mine.ID, theirs.ID, theirs.Steps[0].Hints)
	}
	easy := call[wire.Puzzle](v, "nextPuzzle", `{"rating":600}`)
	hard := call[wire.Puzzle](v, "nextPuzzle", `{"rating":1600}`)
	next := call[wire.Puzzle](v, "nextPuzzle", fmt.Sprintf(`{"rating":600,"seen":[%q]}`, easy.ID))
	if easy.Rating >= hard.Rating || next.ID == easy.ID {
		t.Errorf("ratings %d and %d, and %s after %s", easy.Rating, hard.Rating, next.ID, easy.ID)
	}
}

func TestBadPuzzleRequestsAreRefused(t *testing.T) {
	v := newVisitor(t)
	v.wantRefusal("not-found", "getPuzzle", "", "id", "none")
	v.wantRefusal("not-found", "nextPuzzle", `{"theme":"none"}`)
	v.wantRefusal("bad-request", "dailyPuzzle", "", "date", "2027-02-30")
	v.wantRefusal("bad-request", "nextPuzzle", `{"rating":-1}`)
	v.wantRefusal("bad-request", "nextPuzzle", `{"seen":[1]}`)
}
