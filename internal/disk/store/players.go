package store

import (
	"context"
	"database/sql"
	"time"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/club/player"
)

// createPlayer makes a player who has no device yet, and returns their ID.
func (t *transaction) createPlayer(name string) string {
	id := saved.NewID()
	t.insertPlayer(id, name)
	return id
}

func (t *transaction) insertPlayer(id, name string) {
	t.exec("INSERT INTO players (id, name, created) VALUES (?, ?, ?)", id, name, time.Now().UnixMilli())
}

// TakeName makes a browser's guest a player, who keeps the guest's games and space.
func (s *Store) TakeName(browser, name, label string) error {
	return s.transactIdentities(func(tx *transaction) ([]string, error) {
		guest := tx.identity(browser)
		if guest.Named {
			return nil, player.ErrNamed
		}
		tx.insertPlayer(guest.Holder, name)
		tx.renewGuest(browser)
		_, err := tx.addDevice(browser, guest.Holder, guest.Space, label)
		return []string{browser}, err
	})
}

// Player returns a player.
func (s *Store) Player(ctx context.Context, id string) (player.Player, error) {
	scan := func(rows *sql.Rows) (p player.Player, err error) {
		err = rows.Scan(&p.ID, &p.Name, instant{&p.Created})
		return p, err
	}
	return one(query(ctx, s, scan, "SELECT id, name, created FROM players WHERE id = ?", id))
}

// RenamePlayer leaves alone the names that clubs know the player by.
func (s *Store) RenamePlayer(id, name string) error {
	return s.commit(saved.ErrNotFound, "UPDATE players SET name = ? WHERE id = ?", name, id)
}

// An instant scans Unix milliseconds.
type instant struct{ *time.Time }

func (i instant) Scan(value any) error {
	var milliseconds sql.NullInt64
	err := milliseconds.Scan(value)
	*i.Time = time.UnixMilli(milliseconds.Int64)
	return err
}
