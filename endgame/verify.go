package endgame

import (
	"cmp"
	"context"
	"fmt"
	"sync"
)

// Verify checks that every board's value is the best of its moves' values. It
// needs as much memory as building the tables did.
func (t *Tables) Verify(ctx context.Context, options Options) error {
	if t == nil || len(t.bySize) == 0 {
		return nil
	}
	last := len(t.bySize) - 1
	if err := checkRoom("", last, last); err != nil {
		return err
	}
	return newSolver(t, last, options, 0, surveyShare).verify(ctx)
}

func (s *solver) verify(ctx context.Context) (fault error) {
	var first sync.Once
	for seeds := range s.tables.bySize {
		if err := s.unpack(seeds); err != nil {
			return err
		}
		err := s.survey(ctx, seeds, true, func(index uint64, best, _ int) {
			if stored := s.solved[seeds].at(index).value(); stored != best {
				first.Do(func() {
					fault = fmt.Errorf("%s: board %d has the value %d, and its moves give %d", pathOf("", s.tables.rules, seeds), index, stored, best)
				})
			}
		})
		if err = cmp.Or(err, fault); err != nil {
			return err
		}
	}
	return nil
}
