package store

import (
	"context"
	"database/sql"

	"example.com/oware/internal/club/membership"
)

// IsPlayer reports that a holder of games has taken a name.
func (s *Store) IsPlayer(ctx context.Context, holder string) (bool, error) {
	return one(query(ctx, s, scanOne[bool], "SELECT EXISTS (SELECT 1 FROM players WHERE id = ?)", holder))
}

// Club returns a club, to whoever knows its ID.
func (s *Store) Club(ctx context.Context, id string) (membership.Club, error) {
	return one(s.clubs(ctx, "id = ?", id))
}

// MemberOf returns a player's place in a club, past or present.
func (s *Store) MemberOf(ctx context.Context, club, player string) (membership.Member, error) {
	return one(s.members(ctx, "player = ? AND player != '' AND club = ?", player, club))
}

// Members returns everybody who is or was in a club, in the order in which they came.
func (s *Store) Members(ctx context.Context, club string) ([]membership.Member, error) {
	return s.members(ctx, "club = ? ORDER BY rowid", club)
}

func (s *Store) clubs(ctx context.Context, where string, args ...any) ([]membership.Club, error) {
	scan := func(rows *sql.Rows) (c membership.Club, err error) {
		err = rows.Scan(&c.ID, &c.Name, &c.Code, &c.Open, &c.Homework.Chapter, &c.Homework.Theme, &c.Homework.Since)
		return c, err
	}
	return query(ctx, s, scan, "SELECT id, name, code, open, chapter, theme, since FROM clubs WHERE "+where, args...)
}

func (s *Store) members(ctx context.Context, where string, args ...any) ([]membership.Member, error) {
	return query(ctx, s, scanMember, selectMembers+where, args...)
}

const selectMembers = "SELECT id, club, player, name, role, merged_into, came_as, removed FROM members WHERE "

func scanMember(rows *sql.Rows) (m membership.Member, err error) {
	err = rows.Scan(&m.ID, &m.Club, &m.Player, &m.Name, &m.Role, &m.MergedInto, &m.CameAs, &m.Removed)
	return m, err
}
