package api

import (
	"slices"
	"strings"
	"testing"

	"example.com/oware/internal/app/wire"
)

// A browser animates a move only if it leads on from the position on show.
func TestEveryLessonCanBeFollowedToTheEnd(t *testing.T) {
	v := newVisitor(t)
	var listed, followed []string
	for _, summary := range call[[]wire.LessonSummary](v, "listLessons", "") {
		listed = append(listed, summary.ID)
	}
	for id := "sowing"; id != ""; {
		lesson := call[wire.Lesson](v, "getLesson", "", "id", id)
		for _, step := range lesson.Steps {
			shown := step[0].Spot.Position
			for _, task := range step {
				if task.Spot.Position != shown {
					t.Errorf("%s jumps from %s to %s", id, shown.Text, task.Spot.Position.Text)
				}
				for pit, verdict := range task.Verdicts {
					legal := task.Spot.Options[pit].Account != nil
					if legal != (len(verdict.Moves) > 0) || legal && verdict.Moves[0].Pit != pit {
						t.Fatalf("%s: pit %d is legal: %v, and plays %+v", id, pit, legal, verdict.Moves)
					}
					if verdict.Right {
						shown = verdict.Moves[len(verdict.Moves)-1].After
					}
				}
			}
		}
		followed, id = append(followed, id), lesson.Next
	}
	if !slices.Equal(listed, followed) {
		t.Errorf("listed %v, and followed %v", listed, followed)
	}
	v.wantRefusal("not-found", "getLesson", "", "id", "juggling")
}

func TestLearningSpeaksTheVisitorsLanguage(t *testing.T) {
	v := newVisitor(t)
	v.speak("ca")
	refused := call[wire.Lesson](v, "getLesson", "", "id", "feeding").Steps[0][0].Verdicts[0]
	if refused.Right || !strings.Contains(refused.Text, "El forat A no arriba") {
		t.Errorf("a move that does not feed got %+v", refused)
	}
	lap := call[map[string]wire.Example](v, "listExamples", "")["lap"]
	if lap.Before.Pits[3] != 14 || lap.Move.After.Text != "7-1-5-0-4-6-6-1-3-5-6-1-3-0-N" || !strings.Contains(lap.Move.Told, "forat D") {
		t.Errorf("the long lap is %+v", lap)
	}
}

func TestAnExampleOfSeveralMovesShowsTheLast(t *testing.T) {
	examples := call[map[string]wire.Example](newVisitor(t), "listExamples", "")
	if again := examples["slam-again"]; again.Before != examples["slam-harvests"].Move.After || again.Move.Pit != 2 {
		t.Errorf("the move after the slam is %+v", again)
	}
	if circle := examples["circle"].Move.Outcome; circle.Score != [2]int{24, 24} {
		t.Errorf("the circle ends as %+v", circle)
	}
}
