package review

import (
	"cmp"
	"slices"

	"example.com/oware"
)

const (
	shownMoments = 3
	// Below this accuracy a player has most to gain from what happens at once.
	beginnerAccuracy = 80
)

// Moments returns the faults from which a side can learn most, in the order played, each by the number of moves before it.
func (r *Review) Moments(side oware.Side) (moments []int) {
	beginner, worth := r.Accuracy[side] != nil && *r.Accuracy[side] < beginnerAccuracy, map[int]float64{}
	var faults []int
	for n, m := range r.Moves {
		if m.Verdict.IsFault() && m.Played[0].Side() == side {
			faults, worth[n] = append(faults, n), m.Loss
			if m.Reason.Kind == "" || beginner && m.Reason.At > 1 {
				worth[n] /= 4
			}
		}
	}
	slices.SortStableFunc(faults, func(a, b int) int { return cmp.Compare(worth[b], worth[a]) })
	return slices.Sorted(slices.Values(faults[:min(len(faults), shownMoments)]))
}
