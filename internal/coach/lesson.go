package coach

import (
	"errors"
	"strconv"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/locale"
)

// Lesson is a few short steps on one idea. The learner always plays South.
type Lesson struct {
	ID       string
	Strategy bool // it teaches good play, not a rule
	steps    []lessonStep
}

type lessonStep struct {
	name     string // in its message ids
	position string
	prelude  string // moves already played from position, for a step that needs a history
	turns    []lessonTurn
}

type lessonTurn struct {
	accepted string // if another turn follows, a single move
	reply    string // North's answer, if any
	marked   string // pits to draw attention to
	mistake  lessonMistake
}

// LessonTask is one move that a lesson asks for.
type LessonTask struct {
	Game   *oware.Game
	Marked []oware.Pit
	id     string // of its messages
	turn   lessonTurn
}

// LessonVerdict answers a try.
type LessonVerdict struct {
	Right bool
	Text  string
	// Game is the task's, played on with the try, if it is legal, and any answer by North.
	Game *oware.Game
}

// Title names the lesson.
func (l Lesson) Title(words *locale.Catalogue) string { return words.T("lesson." + l.ID + ".title") }

// About says in a line what the lesson teaches.
func (l Lesson) About(words *locale.Catalogue) string { return words.T("lesson." + l.ID + ".about") }

// Steps sets up the lesson afresh. Within a step, each task goes on from the
// right answer to the one before.
func (l Lesson) Steps() [][]LessonTask {
	steps := make([][]LessonTask, len(l.steps))
	for i, step := range l.steps {
		game := oware.NewGameFrom(scripted(oware.ParsePosition(step.position)), oware.Abapa)
		lead := step.prelude
		for n, turn := range step.turns {
			game = gameAfter(game, lessonPits(lead)...)
			id := "lesson." + l.ID + "." + step.name + "." + strconv.Itoa(n+1)
			steps[i] = append(steps[i], LessonTask{game, lessonPits(turn.marked), id, turn})
			lead = turn.accepted + turn.reply
		}
	}
	return steps
}

// Text says what to do.
func (t LessonTask) Text(words *locale.Catalogue) string { return words.T(t.id + ".task") }

// Try judges a pit, and leaves the task's game as it is.
func (t LessonTask) Try(pit oware.Pit, words *locale.Catalogue) LessonVerdict {
	account, err := t.Game.Preview(pit)
	if illegal, ok := errors.AsType[*oware.IllegalMoveError](err); ok {
		if illegal.Violation == oware.MustFeed {
			return LessonVerdict{false, words.T("mistake.hungry", locale.With{"Pit": pit}), t.Game}
		}
		return LessonVerdict{false, words.Illegal(illegal), t.Game}
	}
	next := gameAfter(t.Game, pit)
	if strings.Contains(t.turn.accepted, pit.String()) {
		return LessonVerdict{true, words.T(t.id + ".praise"), gameAfter(next, lessonPits(t.turn.reply)...)}
	}
	text, replies := t.turn.mistake(lessonTry{account, next, words})
	return LessonVerdict{false, text, gameAfter(next, replies...)}
}

func lessonPits(letters string) []oware.Pit {
	var pits []oware.Pit
	for _, letter := range letters {
		pits = append(pits, scripted(oware.ParseMove(string(letter))))
	}
	return pits
}
