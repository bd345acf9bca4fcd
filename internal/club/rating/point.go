package rating

import (
	"math"
	"time"
)

// A Point is a member's rating after one of their games.
type Point struct {
	Rating
	Member string
	Played time.Time
	Score  float64
}

// Rounded is the value as it is shown.
func (r Rating) Rounded() int { return int(math.Round(r.Value)) }

// At is the rating as it stands at a later time. That of the zero Point is New.
func (p Point) At(now time.Time) Rating {
	if p.Played.IsZero() {
		return New()
	}
	return p.Rested(now.Sub(p.Played))
}

// A Standing is a member's last Point, and how many they have.
type Standing struct {
	Point
	Games int
}
