package server

import (
	"net/http"

	"example.com/oware"
	"example.com/oware/internal/coach/lesson"
	"example.com/oware/internal/locale"
)

// These are the types of web/src/learn/api.ts, which explains their fields.

type lessonSummary struct {
	ID       string   `json:"id"`
	Strategy bool     `json:"strategy"`
	Title    string   `json:"title"`
	About    string   `json:"about"`
	Position position `json:"position"`
}

type lessonView struct {
	lessonSummary
	Steps [][]lessonTask `json:"steps"`
	Next  string         `json:"next,omitempty"`
}

type lessonTask struct {
	Text     string                    `json:"text"`
	Spot     spot                      `json:"spot"`
	Marked   []int                     `json:"marked"`
	Verdicts [oware.Pits]lessonVerdict `json:"verdicts"`
}

type lessonVerdict struct {
	Right bool      `json:"right"`
	Text  string    `json:"text"`
	Moves []account `json:"moves"`
}

type ruleExample struct {
	Before position `json:"before"`
	Move   account  `json:"move"`
}

func (s *Server) routeLearning(mux *http.ServeMux) {
	s.handle(mux, "GET /api/lessons", listLessons)
	s.handle(mux, "GET /api/lessons/{id}", showLesson)
	s.handle(mux, "GET /api/examples", listRuleExamples)
}

func newLessonSummary(lesson lesson.Lesson, words *locale.Catalogue) lessonSummary {
	first := lesson.Steps()[0][0].Game.Position()
	return lessonSummary{lesson.ID, lesson.Strategy, lesson.Title(words), lesson.About(words), newPosition(first)}
}

func listLessons(r *request) (any, error) {
	var summaries []lessonSummary
	for _, lesson := range lesson.All() {
		summaries = append(summaries, newLessonSummary(lesson, r.words))
	}
	return summaries, nil
}

func showLesson(r *request) (any, error) {
	lessons := lesson.All()
	for i, lesson := range lessons {
		if lesson.ID != r.PathValue("id") {
			continue
		}
		view := lessonView{lessonSummary: newLessonSummary(lesson, r.words)}
		if i+1 < len(lessons) {
			view.Next = lessons[i+1].ID
		}
		for _, step := range lesson.Steps() {
			tasks := make([]lessonTask, len(step))
			for n, task := range step {
				tasks[n] = newLessonTask(task, r.words)
			}
			view.Steps = append(view.Steps, tasks)
		}
		return view, nil
	}
	return nil, errNotFound
}

// newLessonTask carries the verdict on every pit, so that no try waits for the network.
func newLessonTask(task lesson.Task, words *locale.Catalogue) lessonTask {
	view := lessonTask{Text: task.Text(words), Spot: newSpot(task.Game, words), Marked: numbers(task.Marked)}
	for pit := range view.Verdicts {
		verdict := task.Try(oware.Pit(pit), words)
		view.Verdicts[pit] = lessonVerdict{verdict.Right, verdict.Text, newAccounts(verdict.Game, task.Game.Len(), words)}
	}
	return view
}

func listRuleExamples(r *request) (any, error) {
	examples := map[string]ruleExample{}
	for rule, game := range lesson.RuleExamples() {
		examples[rule] = ruleExample{newPosition(game.PositionAt(0)), newAccount(game, game.Account(0), 0, r.words)}
	}
	return examples, nil
}
