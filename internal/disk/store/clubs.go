package store

import (
	"context"
	"time"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
)

// CreateClub makes a private club, hosted by a player.
func (s *Store) CreateClub(name, player string) (id string, _ error) {
	id = saved.NewID()
	return id, s.transact(func(tx *transaction) error {
		tx.exec("INSERT INTO clubs (id, name, code, created) VALUES (?, ?, ?, ?)", id, name, tx.freeCode(), time.Now().UnixMilli())
		return tx.enrol(id, player, membership.Host, membership.Founded)
	})
}

func (t *transaction) freeCode() string {
	for {
		if code := membership.NewCode(); t.count("clubs WHERE code = ?", code) == 0 {
			return code
		}
	}
}

func (t *transaction) count(rows string, args ...any) int {
	n, _ := one(read(t, scanOne[int], "SELECT count(*) FROM "+rows, args...), nil) // the transaction keeps a failure
	return n
}

// ClubByCode returns the club that a code joins.
func (s *Store) ClubByCode(ctx context.Context, code string) (membership.Club, error) {
	return one(s.clubs(ctx, "code = ?", code))
}

// MembershipsOf returns a player's places in clubs, past and present, the latest first.
func (s *Store) MembershipsOf(ctx context.Context, player string) ([]membership.Member, error) {
	return s.members(ctx, "player = ? AND player != '' ORDER BY rowid DESC", player)
}

// ChangeClub stores the settings that are given. It leaves the others, which another host may be changing.
func (s *Store) ChangeClub(id string, to membership.Settings) error {
	return s.commit(wire.ErrNoClub, `UPDATE clubs SET name = coalesce(?1, name), open = coalesce(?2, open), chapter = coalesce(?3, chapter),
		since = iif(?4 != theme, ?5, since), theme = coalesce(?4, theme) WHERE id = ?6`, to.Name, to.Open, to.Chapter, to.Theme, to.Since, id)
}

// ChangeCode gives a club a new code, and returns it.
func (s *Store) ChangeCode(club string) (code string, err error) {
	err = s.transact(func(tx *transaction) error {
		code = tx.freeCode()
		return tx.change(wire.ErrNoClub, "UPDATE clubs SET code = ? WHERE id = ?", code, club)
	})
	return code, err
}

// DeleteClub deletes a club and all that it has.
func (s *Store) DeleteClub(id string) error {
	return s.transact(func(tx *transaction) error { tx.deleteClub(id); return nil })
}

func (t *transaction) deleteClub(id string) {
	t.exec("DELETE FROM sign_ins WHERE club = ?", id)
	for _, player := range read(t, scanOne[string], "DELETE FROM members WHERE club = ? RETURNING player", id) {
		t.dropIfUnreachable(player)
	}
	t.deleteTournaments(id)
	t.exec("DELETE FROM member_log WHERE club = ?", id)
	t.exec("DELETE FROM clubs WHERE id = ?", id)
}
