package store

import (
	"context"
	"database/sql"
	"time"

	"example.com/oware/internal/club/membership"
)

func (t *transaction) logMember(actor membership.Member, deed membership.MemberDeed, member, was string) {
	t.exec("INSERT INTO member_log (club, time, actor, deed, member, was) VALUES (?, ?, ?, ?, ?, ?)",
		actor.Club, time.Now().UnixMilli(), actor.ID, deed, member, was)
}

// MemberLog returns the latest changes to a club's members, from before the one with an ID unless that is 0.
func (s *Store) MemberLog(ctx context.Context, club string, before int64, most int) ([]membership.MemberChange, error) {
	scan := func(rows *sql.Rows) (c membership.MemberChange, err error) {
		err = rows.Scan(&c.ID, instant{&c.Time}, &c.Deed, &c.Actor, &c.Member, &c.Was)
		return c, err
	}
	return query(ctx, s, scan, `SELECT l.id, l.time, l.deed, a.name, m.name, l.was FROM member_log l
		JOIN members a ON a.id = l.actor JOIN members m ON m.id = l.member
		WHERE l.club = ?1 AND (?2 = 0 OR l.id < ?2) ORDER BY l.id DESC LIMIT ?3`, club, before, most)
}
