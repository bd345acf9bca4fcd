package api

import (
	"context"
	"slices"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/coach/lesson"
)

func (c *Call) listLessons(context.Context, wire.Nothing) (course []wire.LessonSummary, _ error) {
	for _, l := range lesson.All() {
		course = append(course, wire.NewLessonSummary(l, c.Words))
	}
	return course, nil
}

func (c *Call) getLesson(_ context.Context, named wire.Named) (wire.Lesson, error) {
	course := lesson.All()
	i := slices.IndexFunc(course, func(l lesson.Lesson) bool { return l.ID == named.ID })
	if i < 0 {
		return wire.Lesson{}, wire.ErrNotFound
	}
	view := wire.NewLesson(course[i], c.Words)
	if i+1 < len(course) {
		view.Next = course[i+1].ID
	}
	return view, nil
}

func (c *Call) listExamples(context.Context, wire.Nothing) (map[string]wire.Example, error) {
	examples := map[string]wire.Example{}
	for rule, game := range lesson.RuleExamples() {
		examples[rule] = wire.NewExample(game, c.Words)
	}
	return examples, nil
}
