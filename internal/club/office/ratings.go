package office

import (
	"context"
	"time"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/club/rating"
)

type ratingStore interface {
	Ratings(ctx context.Context, club string) ([]rating.Standing, error)
	RatingHistory(ctx context.Context, member string) ([]rating.Point, error)
}

func (o *Office) ratingOperations() []Operation {
	return []Operation{
		operation(o, Readers, "listRatings", "GET /api/clubs/{club}/ratings", (*call).listRatings),
		operation(o, Readers, "ratingHistory", "GET /api/clubs/{club}/ratings/{member}", (*call).ratingHistory),
	}
}

// RatingList is the members who have played a rated game, the highest first.
type RatingList struct {
	Members []RatedMember `json:"members"`
}

// RatedMember is a member's Glicko-2 rating in one club.
type RatedMember struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Rating      int    `json:"rating"`
	Provisional bool   `json:"provisional"` // too little is known to rely on it
	Games       int    `json:"games"`
}

// RatingHistory is a member's rating after each game, in order.
type RatingHistory struct {
	RatedMember
	Points []RatingPoint `json:"points"`
}

// RatingPoint is a rated game.
type RatingPoint struct {
	Time   time.Time `json:"time"`
	Rating int       `json:"rating"`
	Change int       `json:"change"`
	Score  float64   `json:"score"` // 1, 0.5 or 0
}

func ratedMember(m membership.Member, last rating.Standing) RatedMember {
	now := last.At(time.Now())
	return RatedMember{m.ID, m.Name, now.Rounded(), now.Provisional(), last.Games}
}

func (c *call) listRatings(ctx context.Context, _ InClub) (RatingList, error) {
	list := RatingList{[]RatedMember{}}
	roll, err := c.office.Director.Roll(ctx, c.club.ID)
	if err != nil {
		return list, err
	}
	standings, err := c.office.Store.Ratings(ctx, c.club.ID)
	for _, s := range standings {
		if m := roll[s.Member]; m.Belongs() {
			list.Members = append(list.Members, ratedMember(m, s))
		}
	}
	return list, err
}

func (c *call) ratingHistory(ctx context.Context, request OfMember) (RatingHistory, error) {
	roll, err := c.office.Director.Roll(ctx, c.club.ID)
	if err != nil {
		return RatingHistory{}, err
	} else if !roll[request.Member].Belongs() {
		return RatingHistory{}, wire.ErrNoMember
	}
	return c.historyOf(ctx, roll[request.Member])
}

func (c *call) historyOf(ctx context.Context, m membership.Member) (RatingHistory, error) {
	games, err := c.office.Store.RatingHistory(ctx, m.ID)
	points, last := make([]RatingPoint, len(games)), rating.Point{Rating: rating.New()}
	for i, p := range games {
		points[i], last = RatingPoint{p.Played.UTC(), p.Rounded(), p.Rounded() - last.Rounded(), p.Score}, p
	}
	return RatingHistory{ratedMember(m, rating.Standing{Point: last, Games: len(games)}), points}, err
}
