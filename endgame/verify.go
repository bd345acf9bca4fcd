package endgame

import (
	"context"
	"fmt"
	"sync"
)

// Verify checks that every board's value is the best of its moves' values. It
// needs as much memory as building the tables did.
func (t *Tables) Verify(ctx context.Context, options Options) (fault error) {
	if t == nil || len(t.bySize) == 0 {
		return nil
	}
	last := len(t.bySize) - 1
	if err := checkRoom("", last, last); err != nil {
		return err
	}
	s, err := newSolver(t, last, options, 0, surveyShare)
	if err != nil {
		return err
	}
	var first sync.Once
	for seeds := 0; seeds <= last && fault == nil; seeds++ {
		s.survey(ctx, seeds, true, func(index uint32, best, _ int) {
			if stored := s.solved[seeds].at(index).value(); stored != best {
				first.Do(func() {
					fault = fmt.Errorf("%s: board %d has the value %d, and its moves give %d", pathOf("", t.rules, seeds), index, stored, best)
				})
			}
		})
	}
	if fault != nil {
		return fault
	}
	return ctx.Err()
}
