// Package lesson holds the course, and judges a learner's tries.
package lesson

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/locale"
)

// Lesson is a few short steps on one idea. The learner always plays South.
type Lesson struct {
	ID       string
	Chapter  string
	Rules    oware.Rules
	Strategy bool // it teaches good play, not a rule
	steps    []step
}

type step struct {
	name     string // in its message ids
	position string
	prelude  string // moves already played from position, for a step that needs a history
	turns    []turn
}

type turn struct {
	id       string // of its messages, if it shares them with other turns
	accepted string // if another turn follows, a single move
	reply    string // North's answer, if any
	marked   string // pits to draw attention to
	mistake  mistake
}

// Task is one move that a lesson asks for.
type Task struct {
	Game   *oware.Game
	Marked []oware.Pit
	id     string // of its messages
	turn   turn
}

// Verdict answers a try.
type Verdict struct {
	Right bool
	Text  string
	// Game is the task's, played on with the try, if it is legal, and any answer by North.
	Game *oware.Game
}

// Title names the lesson.
func (l Lesson) Title(words *locale.Catalogue) string { return words.T("lesson." + l.ID + ".title") }

// About says in a line what the lesson teaches.
func (l Lesson) About(words *locale.Catalogue) string { return words.T("lesson." + l.ID + ".about") }

// Idea explains what the lesson teaches. A rule is told as the rules page tells it.
func (l Lesson) Idea(words *locale.Catalogue) string {
	if l.Strategy || l.ID == "endings" {
		return words.T("lesson." + l.ID + ".idea")
	}
	if Teaching(l.Rules) == l.ID {
		return words.T("book.sets." + l.ID)
	}
	return words.T("book." + l.ID)
}

// Position is the first that the lesson shows.
func (l Lesson) Position() oware.Position {
	return motif.Must(oware.ParsePosition(l.steps[0].position))
}

// Steps sets up the lesson afresh. Within a step, each task goes on from the
// right answer to the one before.
func (l Lesson) Steps() [][]Task {
	steps := make([][]Task, len(l.steps))
	for i, step := range l.steps {
		game := oware.NewGameFrom(motif.Must(oware.ParsePosition(step.position)), l.Rules)
		lead := step.prelude
		for n, turn := range step.turns {
			game = motif.After(game, pitsOf(lead)...)
			id := "lesson." + cmp.Or(turn.id, l.ID+"."+step.name+"."+strconv.Itoa(n+1))
			steps[i] = append(steps[i], Task{game, pitsOf(turn.marked), id, turn})
			lead = turn.accepted + turn.reply
		}
	}
	return steps
}

// Text says what to do.
func (t Task) Text(words *locale.Catalogue) string { return words.T(t.id + ".task") }

// Try judges a pit, and leaves the task's game as it is.
func (t Task) Try(pit oware.Pit, words *locale.Catalogue) Verdict {
	account, err := t.Game.Preview(pit)
	if illegal, ok := errors.AsType[*oware.IllegalMoveError](err); ok {
		if illegal.Violation == oware.MustFeed {
			return Verdict{false, words.T("mistake.hungry", locale.With{"Pit": pit}), t.Game}
		}
		return Verdict{false, words.Illegal(illegal), t.Game}
	}
	next := motif.After(t.Game, pit)
	try := attempt{account, t.Game, next, words}
	if strings.Contains(t.turn.accepted, pit.String()) {
		return Verdict{true, words.T(t.id+".praise", try.facts()), motif.After(next, pitsOf(t.turn.reply)...)}
	}
	text, replies := t.turn.mistake(try)
	return Verdict{false, text, motif.After(next, replies...)}
}

func pitsOf(letters string) []oware.Pit {
	var pits []oware.Pit
	for _, letter := range letters {
		pits = append(pits, motif.Must(oware.ParseMove(string(letter))))
	}
	return pits
}
