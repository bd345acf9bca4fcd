package think

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/coach/review"
	"example.com/oware/internal/testkit"
)

// asked is a review under way.
type asked struct {
	places []int // as told, without repeats
	ended  time.Time
	err    error
}

func (s *sleepers) askReview(ctx context.Context, all *sync.WaitGroup, visitor string, game *oware.Game) *asked {
	a := &asked{}
	all.Go(func() {
		_, a.err = s.For(visitor).Review(ctx, game, func(p Progress) { a.places = slices.Compact(append(a.places, p.Place)) })
		a.ended = time.Now()
	})
	synctest.Wait()
	return a
}

func TestFortyReviewsFinishOneAfterAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, start := newSleepers(2), time.Now()
		var all sync.WaitGroup
		var reviews []*asked
		for n := range 40 {
			reviews = append(reviews, s.askReview(t.Context(), &all, fmt.Sprint(n), numbered(n)))
		}
		all.Wait()
		var countdown []int
		for n, r := range reviews {
			countdown = slices.Insert(countdown, 0, n)
			if took := r.ended.Sub(start); r.err != nil || !slices.Equal(r.places, countdown) || took != time.Duration(n+1)*reviews[0].ended.Sub(start) {
				t.Errorf("review %d took %v by way of %v: %v", n, took, r.places, r.err)
			}
		}
	})
}

func TestManyReviewsOfOneVisitorHoldNobodyBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSleepers(2)
		var all sync.WaitGroup
		var many []*asked
		for n := range 20 {
			many = append(many, s.askReview(t.Context(), &all, "many", numbered(n)))
		}
		one := s.askReview(t.Context(), &all, "ama", numbered(20))
		all.Wait()
		if !slices.Equal(one.places, []int{1, 0}) || !slices.Equal(many[1].places, []int{1, 2, 1, 0}) || many[19].err != nil {
			t.Errorf("the newcomer had places %v, and the other's second review %v", one.places, many[1].places)
		}
	})
}

func TestAReviewThatIsLeftGivesUpItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSleepers(2)
		var all sync.WaitGroup
		first, leaveFirst := context.WithCancel(t.Context())
		second, leaveSecond := context.WithCancel(t.Context())
		running, waiting := s.askReview(first, &all, "a", numbered(0)), s.askReview(second, &all, "b", numbered(1))
		last := s.askReview(t.Context(), &all, "c", numbered(0)) // half a review is not kept for it
		for _, leave := range []func(){leaveSecond, leaveFirst} {
			leave()
			synctest.Wait()
		}
		if all.Wait(); !errors.Is(running.err, context.Canceled) || !errors.Is(waiting.err, context.Canceled) || !slices.Equal(last.places, []int{2, 1, 0}) {
			t.Errorf("leaving gave %v and %v, and the next had places %v", running.err, waiting.err, last.places)
		}
		if last.err != nil || s.reviews.Load() != 2 {
			t.Errorf("%d reviews began, and the last gave %v", s.reviews.Load(), last.err)
		}
	})
}

func TestAFinishedReviewIsKept(t *testing.T) {
	tables := smallTables(t)
	synctest.Test(t, func(t *testing.T) {
		s := newSleepers(2)
		var all sync.WaitGroup
		expect := func(what string, game *oware.Game, runs int32) {
			t.Helper()
			s.reviews.Store(0)
			a, b := s.askReview(t.Context(), &all, "a", game), s.askReview(t.Context(), &all, "b", game.Clone())
			if all.Wait(); a.err != nil || b.err != nil || s.reviews.Load() != runs {
				t.Errorf("%s ran %d times for two people: %v, %v", what, s.reviews.Load(), a.err, b.err)
			}
		}
		expect("a new game", oware.NewGame(oware.Abapa), 1)
		expect("the same game", oware.NewGame(oware.Abapa), 0)
		expect("other rules", oware.NewGame(oware.Awari), 1)
		expect("other moves", numbered(0), 1)
		expect("another start", oware.NewGameFrom(numbered(0).Position(), oware.Abapa), 1)
		s.tables = tables
		expect("other tables", oware.NewGame(oware.Abapa), 1)
		for n := range keptReviews {
			expect("one of many", numbered(n+1), 1)
		}
		expect("a game long forgotten", oware.NewGame(oware.Abapa), 1)
	})
}

func TestAReviewIsTheCoachsOwn(t *testing.T) {
	s, game := New(Options{Cores: 3}).For(""), numbered(0)
	for range 2 { // the second time it is kept, but has ended otherwise
		want, err := review.Of(t.Context(), game, review.Options{Nodes: review.UsualNodes})
		testkit.Must(t, err)
		if got, err := s.Review(t.Context(), game, nil); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v, want %+v", got, err, want)
		}
		game = numbered(0)
		testkit.Must(t, game.Resign(oware.South))
	}
}

type slowTables struct {
	noTables
	ready chan *endgame.Tables
}

func (s slowTables) Opened(oware.Rules) *endgame.Tables { return <-s.ready }

func TestACancelledCallDoesNotWaitForTables(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tables := slowTables{ready: make(chan *endgame.Tables)}
		defer close(tables.ready)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		s, game := New(Options{Tables: tables}).For(""), testkit.Game(t, oware.Abapa, "1-2-0-1-0-2-2-1-0-1-1-1-18-18-N", "")
		_, reviewed := s.Review(ctx, game, nil)
		_, hinted := s.Hint(ctx, game, nil)
		for _, err := range []error{reviewed, hinted, s.Analyse(ctx, game, nil)} {
			if !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %v", err)
			}
		}
	})
}
