package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"example.com/oware/internal/club/director"
	"example.com/oware/internal/club/rating"
)

const pointColumns = "member, played, score, value, deviation, volatility"

func scanPointAnd(rows *sql.Rows, more ...any) (p rating.Point, err error) {
	var played int64
	err = rows.Scan(append([]any{&p.Member, &played, &p.Score, &p.Value, &p.Deviation, &p.Volatility}, more...)...)
	p.Played = time.UnixMilli(played)
	return p, err
}

func scanPoint(rows *sql.Rows) (rating.Point, error) { return scanPointAnd(rows) }

// Rating returns a member's rating after their last game.
func (s *Store) Rating(ctx context.Context, member string) (rating.Point, error) {
	return one(query(ctx, s, scanPoint, "SELECT "+pointColumns+" FROM ratings WHERE member = ? ORDER BY turn DESC LIMIT 1", member))
}

// RatingHistory returns a member's rating after each of their games, in order.
func (s *Store) RatingHistory(ctx context.Context, member string) ([]rating.Point, error) {
	return query(ctx, s, scanPoint, "SELECT "+pointColumns+" FROM ratings WHERE member = ? ORDER BY turn", member)
}

// Ratings returns the last rating of everybody who has one in a club, the highest first.
func (s *Store) Ratings(ctx context.Context, club string) ([]rating.Standing, error) {
	scan := func(rows *sql.Rows) (last rating.Standing, err error) {
		last.Point, err = scanPointAnd(rows, &last.Games, new(int))
		return last, err
	}
	// SQLite takes the bare columns from the row that has the maximum.
	return query(ctx, s, scan, "SELECT "+pointColumns+", count(*), max(turn) FROM ratings WHERE club = ? GROUP BY member ORDER BY value DESC, member", club)
}

// rate adds, corrects and removes games. A corrected one keeps its place in the order.
func (t *transaction) rate(key director.Key, games []director.RatedGame) {
	const its = " WHERE tournament = ?1 AND game = ?2 RETURNING turn"
	var turns []int
	for _, g := range games {
		if !g.Counts {
			turns = append(turns, read(t, scanOne[int], "DELETE FROM ratings"+its, key.ID, g.Game)...)
		} else if corrected := read(t, scanOne[int], "UPDATE ratings SET score = abs(side - ?3)"+its, key.ID, g.Game, g.Score); len(corrected) > 0 {
			turns = append(turns, corrected...)
		} else {
			turns = append(turns, t.addRated(key, g))
		}
	}
	t.rateAgain(key.Club, turns)
}

func (t *transaction) addRated(key director.Key, g director.RatedGame) (turn int) {
	turn, _ = one(read(t, scanOne[int], "SELECT coalesce(max(turn), 0) + 1 FROM ratings WHERE club = ?", key.Club), nil) // the transaction keeps a failure
	for side, member := range g.Members {
		t.exec("INSERT INTO ratings (club, turn, side, tournament, game, member, played, score) "+
			"SELECT club, ?1, ?2, ?3, ?4, iif(merged_into = '', id, merged_into), ?5, abs(?2 - ?6) FROM members WHERE id = ?7",
			turn, side, key.ID, g.Game, g.Played.UnixMilli(), g.Score, member)
	}
	return turn
}

func (t *transaction) mergeRatings(club, from, into string) {
	t.rateAgain(club, read(t, scanOne[int], "UPDATE ratings SET member = ? WHERE member = ? RETURNING turn", into, from))
}

// rateAgain works out every rating of a club from the first of the turns that have changed.
func (t *transaction) rateAgain(club string, changed []int) {
	if len(changed) == 0 {
		return
	}
	from := slices.Min(changed)
	// Two members who were one person have played nobody.
	t.exec("DELETE FROM ratings WHERE club = ?1 AND turn IN "+
		"(SELECT turn FROM ratings WHERE club = ?1 AND turn >= ?2 GROUP BY turn HAVING count(DISTINCT member) < 2)", club, from)
	type side struct {
		rating.Point
		turn int
	}
	sides := read(t, func(rows *sql.Rows) (s side, err error) {
		s.Point, err = scanPointAnd(rows, &s.turn)
		return s, err
	}, "SELECT "+pointColumns+", turn FROM ratings WHERE club = ? AND turn >= ? ORDER BY turn, side", club, from)
	last := map[string]rating.Point{}
	for game := range slices.Chunk(sides, 2) {
		var before [2]rating.Rating
		for i, s := range game {
			if _, known := last[s.Member]; !known {
				last[s.Member], _ = one(read(t, scanPoint, "SELECT "+pointColumns+" FROM ratings WHERE member = ? AND turn < ? ORDER BY turn DESC LIMIT 1", s.Member, from), nil) // none is new
			}
			before[i] = last[s.Member].At(s.Played)
		}
		for i, s := range game {
			if after := before[i].After(before[1-i], s.Score); after != s.Rating {
				s.Rating = after
				t.exec("UPDATE ratings SET value = ?, deviation = ?, volatility = ? WHERE club = ? AND turn = ? AND side = ?", s.Value, s.Deviation, s.Volatility, club, s.turn, i)
			}
			last[s.Member] = s.Point
		}
	}
}
