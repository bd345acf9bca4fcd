package yardstick

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"example.com/oware/internal/coach/review"
)

// A Judgement is what `oware review --json` says of a move.
type Judgement struct {
	Move    string
	Verdict review.Verdict
	Loss    float64
}

// ReadReviews returns the moves of some reviews, which follow each other.
func ReadReviews(r io.Reader) (moves []Judgement, err error) {
	for reviews, n := json.NewDecoder(r), 1; ; n++ {
		var one struct{ Moves []Judgement }
		if err := reviews.Decode(&one); errors.Is(err, io.EOF) {
			return moves, nil
		} else if err != nil {
			return nil, fmt.Errorf("review %d: %w", n, err)
		}
		moves = append(moves, one.Moves...)
	}
}

// Agreement compares two sets of reviews, over the moves that had an alternative.
type Agreement struct {
	Choices, SameVerdicts int
	// SameMarks does not tell the best move from a good one, which may be as good to a hair.
	SameMarks int
	// LossError is the mean difference in the expected result that a move is said to lose.
	LossError float64
}

// Agree compares reviews of the same games.
func Agree(quick, deep []Judgement) (a Agreement, err error) {
	if len(quick) != len(deep) {
		return a, fmt.Errorf("the reviews are of %d and %d moves, so not of the same games", len(quick), len(deep))
	}
	for i, q := range quick {
		d := deep[i]
		if q.Move != d.Move {
			return a, fmt.Errorf("move %d is %q in one review and %q in the other", i+1, q.Move, d.Move)
		}
		if d.Verdict == review.Forced {
			continue
		}
		a.Choices++
		a.LossError += math.Abs(q.Loss - d.Loss)
		if q.Verdict == d.Verdict {
			a.SameVerdicts++
		}
		if q.Verdict.Sign() == d.Verdict.Sign() {
			a.SameMarks++
		}
	}
	if a.Choices == 0 {
		return a, errors.New("the reviews hold no move that was a choice")
	}
	a.LossError /= float64(a.Choices)
	return a, nil
}
