package store

import (
	"context"

	"example.com/oware/internal/app/saved"
)

// seating picks the rooms in which a holder has a seat, even those that they have taken off their list. It has no index.
const seating = "instr(room, ?1)"

// RoomsSeating returns the IDs of the rooms that Erase would change.
func (s *Store) RoomsSeating(ctx context.Context, holder string) ([]string, error) {
	return query(ctx, s, scanOne[string], "SELECT id FROM games WHERE stage != '' AND "+seating, holder)
}

// Erase removes a player and all that is only theirs. What others keep of them loses its name. It returns the clubs that have changed.
// If one would be left with members and no host, it changes nothing, and returns that club with wire.ErrLastHost.
func (s *Store) Erase(player string) (clubs []string, err error) {
	err = s.transactIdentities(func(tx *transaction) (_ []string, err error) {
		if clubs, err = tx.eraseMember(player); err != nil {
			return nil, err
		}
		tx.exec("DELETE FROM games WHERE "+theirs+" AND owner IN (?1, '') AND guest IN (?1, '') AND tournament = ''", player)
		tx.changeSeats("name", "''", seating, player)
		tx.changeSeats("holder", "?2", seating, player, saved.NewID()) // a seat with none would be free
		tx.exec("UPDATE games SET "+offTheirList+" WHERE "+theirs, player)
		for _, table := range []string{"sign_ins", "progress", "deleted_games"} {
			tx.exec("DELETE FROM "+table+" WHERE player = ?", player)
		}
		tx.exec("DELETE FROM library WHERE owner = ?", player)
		tx.exec("DELETE FROM players WHERE id = ?", player)
		return tx.signOut("player = ?", player), nil
	})
	if err == nil {
		// The journal has the pages as they were. If it cannot be emptied now, later writes run over it.
		_, _ = s.db.ExecContext(context.Background(), "PRAGMA wal_checkpoint(TRUNCATE)")
	}
	return clubs, err
}
