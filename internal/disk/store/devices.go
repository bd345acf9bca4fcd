package store

import (
	"context"
	"database/sql"
	"time"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/club/player"
)

// Devices returns where a player is signed in, the last used first.
func (s *Store) Devices(ctx context.Context, id string) ([]player.Device, error) {
	return s.devices(ctx, "d.player = ? ORDER BY d.seen DESC", id)
}

// DevicesIn returns who is signed in to a browser, and who has been.
func (s *Store) DevicesIn(ctx context.Context, browser string) ([]player.Device, error) {
	return s.devices(ctx, "d.browser = ? ORDER BY d.rowid", browser)
}

func (s *Store) devices(ctx context.Context, where string, args ...any) ([]player.Device, error) {
	scan := func(rows *sql.Rows) (d player.Device, err error) {
		err = rows.Scan(&d.ID, &d.Browser, &d.Player, &d.Name, &d.Space, &d.Label, instant{&d.Created}, instant{&d.Seen})
		return d, err
	}
	return query(ctx, s, scan, "SELECT d.id, d.browser, d.player, coalesce(p.name, ''), d.space, d.label, d.created, d.seen "+
		"FROM devices d LEFT JOIN players p ON p.id = d.player WHERE "+where, args...)
}

// SeeDevice notes that a device is in use.
func (s *Store) SeeDevice(id string) error {
	return s.commit(nil, "UPDATE devices SET seen = ? WHERE id = ? AND player != ''", time.Now().UnixMilli(), id)
}

// UseDevice makes a browser one of its players', or with no ID its guest's.
func (s *Store) UseDevice(browser, id string) error {
	return s.transactIdentities(func(tx *transaction) ([]string, error) {
		if id != "" && read(tx, scanOne[int], "SELECT 1 FROM devices WHERE id = ? AND browser = ? AND player != ''", id, browser) == nil {
			return nil, saved.ErrNotFound
		}
		tx.useDevice(browser, id)
		return []string{browser}, nil
	})
}

func (t *transaction) useDevice(browser, id string) {
	t.exec("UPDATE browsers SET device = ? WHERE id = ?", id, browser)
}

// addDevice signs a player in to a browser, and makes it theirs.
func (t *transaction) addDevice(browser, id, space, label string) (device string, _ error) {
	device = saved.NewID()
	t.useDevice(browser, device)
	return device, t.change(player.ErrTooMany, "INSERT INTO devices SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?6 "+
		"WHERE (SELECT count(*) FROM devices WHERE player = ?3) < ?7 AND (SELECT count(*) FROM devices WHERE browser = ?2 AND player != '') < ?8",
		device, browser, id, space, label, time.Now().UnixMilli(), player.MaxDevices, player.MaxInBrowser)
}

// SignOut ends one of a player's devices, if it has not ended already. Done from another browser, it also ends
// the player's own unused links, since whoever has a lost device may have made one to come back by.
func (s *Store) SignOut(id, device, from string) error {
	return s.transactIdentities(func(tx *transaction) ([]string, error) {
		browsers := tx.signOut("player = ? AND id = ?", id, device)
		if len(browsers) > 0 && browsers[0] != from {
			tx.exec("DELETE FROM sign_ins WHERE player = ? AND club = '' AND device = ''", id)
		}
		return browsers, nil
	})
}

// signOut is for transactIdentities. It keeps only what tells each browser which space to clear.
func (t *transaction) signOut(where string, args ...any) (browsers []string) {
	return read(t, scanOne[string], "UPDATE devices SET player = '', label = '', created = 0, seen = 0 WHERE "+where+" RETURNING browser", args...)
}
