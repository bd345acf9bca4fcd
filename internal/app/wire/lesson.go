package wire

import (
	"example.com/oware"
	"example.com/oware/internal/coach/lesson"
	"example.com/oware/internal/locale"
)

// LessonSummary is a lesson in the course.
type LessonSummary struct {
	ID       string      `json:"id"`
	Chapter  string      `json:"chapter"`
	Rules    oware.Rules `json:"rules"`
	Strategy bool        `json:"strategy"` // it teaches good play, not a rule
	Title    string      `json:"title"`
	About    string      `json:"about"`
	Position Position    `json:"position"` // its first
}

// NewLessonSummary sums a lesson up.
func NewLessonSummary(l lesson.Lesson, words *locale.Catalogue) LessonSummary {
	return LessonSummary{l.ID, l.Chapter, l.Rules, l.Strategy, l.Title(words), l.About(words), NewPosition(l.Position())}
}

// Lesson carries the verdict on every pit, so that no try waits for the network.
type Lesson struct {
	LessonSummary
	Idea  string   `json:"idea"`           // a short explanation
	Steps [][]Task `json:"steps"`          // within a step, each task goes on from the right answer to the one before
	Next  string   `json:"next,omitempty"` // the id of the lesson that follows
}

// Task is one move that a lesson asks for.
type Task struct {
	Text     string                    `json:"text"`
	Spot     Spot                      `json:"spot"`
	Marked   []int                     `json:"marked"`
	Verdicts [oware.Pits]LessonVerdict `json:"verdicts"`
}

// LessonVerdict answers a try.
type LessonVerdict struct {
	Right bool      `json:"right"`
	Text  string    `json:"text"`
	Moves []Account `json:"moves"` // the try and any answer by North; empty if the pit cannot be played
}

// NewLesson tells a lesson.
func NewLesson(l lesson.Lesson, words *locale.Catalogue) Lesson {
	view := Lesson{LessonSummary: NewLessonSummary(l, words), Idea: l.Idea(words)}
	for _, step := range l.Steps() {
		tasks := make([]Task, len(step))
		for n, task := range step {
			tasks[n] = newTask(task, words)
		}
		view.Steps = append(view.Steps, tasks)
	}
	return view
}

func newTask(task lesson.Task, words *locale.Catalogue) Task {
	view := Task{Text: task.Text(words), Spot: newSpot(task.Game, words), Marked: numbers(task.Marked)}
	for pit := range view.Verdicts {
		verdict := task.Try(oware.Pit(pit), words)
		view.Verdicts[pit] = LessonVerdict{verdict.Right, verdict.Text, newAccounts(verdict.Game, task.Game.Len(), words)}
	}
	return view
}

// Example is a move that shows a rule.
type Example struct {
	Before Position `json:"before"`
	Move   Account  `json:"move"`
}

// NewExample tells a game's last move.
func NewExample(game *oware.Game, words *locale.Catalogue) Example {
	last := game.Len() - 1
	return Example{NewPosition(game.PositionAt(last)), newAccount(game, game.Account(last), last, words)}
}
