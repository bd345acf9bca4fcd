package swiss

import (
	"bytes"
	"context"
	"fmt"
	"hash/fnv"
	"reflect"
	"testing"

	"example.com/oware/internal/club/pairing"
	"example.com/oware/internal/club/trf"
	"example.com/oware/internal/testkit"
)

// compareWithSelf pairs from the report, so it also shows that a report holds all that pairing needs.
func compareWithSelf(t *testing.T, plan Plan, spoil func(*pairing.Round)) (tally Tally, differences int) {
	tally, err := Compare(t.Context(), plan, func(_ context.Context, report []byte) (pairing.Round, error) {
		table, err := trf.Read(bytes.NewReader(report))
		testkit.Must(t, err)
		r, err := pairing.Swiss(table)
		if len(r.Pairs) > 1 {
			spoil(&r)
		}
		return r, err
	}, func([]byte) error { differences++; return nil })
	testkit.Must(t, err)
	return tally, differences
}

func TestTheTallyTellsLikeFromUnlike(t *testing.T) {
	plan := Plan{Rounds: 100, MostPlayers: 30, Seed: 1}
	if got, differences := compareWithSelf(t, plan, func(*pairing.Round) {}); got.SameBoards != 100 || got.NoLarger != 100 || differences != 0 {
		t.Errorf("against itself: %+v, with %d differences", got, differences)
	}
	if got, _ := compareWithSelf(t, plan, func(r *pairing.Round) { r.Pairs[0] = [2]int{r.Pairs[0][1], r.Pairs[0][0]} }); got.SamePairs != 100 || got.SameSides > 10 {
		t.Errorf("with sides swapped: %+v", got)
	}
	if got, differences := compareWithSelf(t, plan, func(r *pairing.Round) { r.Pairs[0][0], r.Pairs[1][0] = r.Pairs[1][0], r.Pairs[0][0] }); got.SamePairs > 10 || differences != 100-got.SamePairs {
		t.Errorf("with players swapped: %+v, with %d differences", got, differences)
	}
}

// Few rounds turn on the Dutch system's later criteria, so it takes many to hold them all.
func TestPairingsAreThoseThatWereCompared(t *testing.T) {
	const want = 1030437233
	sum := fnv.New32()
	compareWithSelf(t, Plan{Rounds: 500, MostPlayers: 60, Seed: 1}, func(r *pairing.Round) { fmt.Fprint(sum, *r) })
	if got := sum.Sum32(); got != want {
		t.Errorf("the pairings have changed: if oware-lab pairing PROGRAM --players 60 bears them out, want %d", got)
	}
}

func TestAProgramsAnswer(t *testing.T) {
	if got, err := parseRound([]byte("2\r\n1 2\r\n3 0\r\n")); err != nil || !reflect.DeepEqual(got, pairing.Round{Pairs: [][2]int{{1, 2}}, Bye: 3}) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := parseRound([]byte("2\n1 2\n")); err == nil {
		t.Error("half an answer was taken")
	}
}
