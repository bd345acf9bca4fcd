// Package classroom reads what a teacher may see of a pupil's progress.
package classroom

import (
	"encoding/json"
	"slices"
	"sync"

	"example.com/oware/engine"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/coach/lesson"
	"example.com/oware/internal/coach/puzzle"
)

// puzzlesToSolve finishes a theme that has been set.
const puzzlesToSolve = 5

// The keys under which the browser app remembers progress.
const (
	lessonsKey  = "oware.lessons.v1"
	puzzlesKey  = "oware.puzzles.v1"
	attemptsKey = "oware.puzzle-history.v1"
	ladderKey   = "oware.ladder.v1"
)

// Keys are all of a player's progress that is read.
var Keys = []string{lessonsKey, puzzlesKey, attemptsKey, ladderKey}

// Chapter is a part of the course.
type Chapter struct {
	Name    string   `json:"name"`
	Lessons []string `json:"lessons"` // their ids
}

// Chapters returns the course, which the caller must not change.
var Chapters = sync.OnceValue(func() (chapters []Chapter) {
	for _, l := range lesson.All() {
		if len(chapters) == 0 || chapters[len(chapters)-1].Name != l.Chapter {
			chapters = append(chapters, Chapter{Name: l.Chapter})
		}
		last := &chapters[len(chapters)-1]
		last.Lessons = append(last.Lessons, l.ID)
	}
	return chapters
})

// FindChapter returns the chapter with a name.
func FindChapter(name string) (Chapter, bool) {
	if i := slices.IndexFunc(Chapters(), func(c Chapter) bool { return c.Name == name }); i >= 0 {
		return Chapters()[i], true
	}
	return Chapter{}, false
}

// HomeworkKind is what can be set.
type HomeworkKind string

// The kinds.
const (
	OfChapter HomeworkKind = "chapter"
	OfTheme   HomeworkKind = "theme"
)

// HomeworkTask is something that a host has set, and how far a pupil has come with it.
type HomeworkTask struct {
	Kind  HomeworkKind `json:"kind"`
	Name  string       `json:"name"`
	Done  int          `json:"done"`
	Total int          `json:"total"`
	Next  string       `json:"next,omitempty"` // the first lesson left
}

// Attainment is a pupil's row of the grid.
type Attainment struct {
	Homework     []int `json:"homework"` // done of each task
	Chapters     []int `json:"chapters"` // lessons done in each
	Tried        int   `json:"tried"`    // puzzles
	Solved       int   `json:"solved"`   // at the first try, with no hint
	PuzzleRating int   `json:"puzzleRating"`
	Level        int   `json:"level"` // the highest beaten, or 0
}

// Pupil is what a player's browsers remember, as JSON by key. They may have sent anything, and what makes no sense counts as nothing.
type Pupil map[string]string

func recall[T any](p Pupil, key string) (value T) {
	_ = json.Unmarshal([]byte(p[key]), &value) // it fills in the fields that are sound
	return value
}

// Tasks returns what has been set, the chapter first.
func (p Pupil) Tasks(set membership.Homework) []HomeworkTask {
	tasks := []HomeworkTask{}
	if chapter, ok := FindChapter(set.Chapter); ok {
		tasks = append(tasks, chapter.task(recall[map[string]bool](p, lessonsKey)))
	}
	if slices.Contains(puzzle.Themes, set.Theme) {
		tasks = append(tasks, HomeworkTask{Kind: OfTheme, Name: set.Theme, Done: min(p.solved(set), puzzlesToSolve), Total: puzzlesToSolve})
	}
	return tasks
}

func (c Chapter) task(done map[string]bool) HomeworkTask {
	task := HomeworkTask{Kind: OfChapter, Name: c.Name, Total: len(c.Lessons)}
	for _, id := range c.Lessons {
		if done[id] {
			task.Done++
		} else if task.Next == "" {
			task.Next = id
		}
	}
	return task
}

// solved counts a theme's puzzles since it was set, with a hint or without.
func (p Pupil) solved(set membership.Homework) int {
	type attempt struct {
		ID, Day string
		Result  float64
	}
	solved := map[string]bool{}
	for _, a := range recall[struct{ Attempts []attempt }](p, attemptsKey).Attempts {
		if a.Result > 0 && a.Day >= set.Since && puzzle.HasTheme(a.ID, set.Theme) {
			solved[a.ID] = true
		}
	}
	return len(solved)
}

// Attainment sums a pupil up.
func (p Pupil) Attainment(set membership.Homework) Attainment {
	puzzles := recall[struct {
		Seen           []string
		Rating, Solved int
	}](p, puzzlesKey)
	tried := len(puzzles.Seen)
	a := Attainment{Homework: []int{}, Tried: tried, Solved: min(max(puzzles.Solved, 0), tried), PuzzleRating: min(max(puzzles.Rating, 0), 9999)}
	for _, task := range p.Tasks(set) {
		a.Homework = append(a.Homework, task.Done)
	}
	done := recall[map[string]bool](p, lessonsKey)
	for _, chapter := range Chapters() {
		a.Chapters = append(a.Chapters, chapter.task(done).Done)
	}
	for _, level := range recall[struct{ Beaten []int }](p, ladderKey).Beaten {
		if level <= int(engine.MaxLevel) {
			a.Level = max(a.Level, level)
		}
	}
	return a
}
