package store

import (
	"context"
	"database/sql"
	"time"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/club/player"
)

// AddSignIns stores links. A club's takes the place of the last that the club made for that player.
func (s *Store) AddSignIns(links []player.SignIn) error {
	return s.transact(func(tx *transaction) error {
		tx.exec("DELETE FROM sign_ins WHERE expires <= ?", time.Now().UnixMilli())
		for _, link := range links {
			tx.exec("DELETE FROM sign_ins WHERE player = ?1 AND (club != '' AND club = ?2 OR "+
				"id IN (SELECT id FROM sign_ins WHERE player = ?1 ORDER BY rowid DESC LIMIT -1 OFFSET ?3))", link.Player, link.Club, player.MaxSignIns-1)
			if err := tx.change(saved.ErrNotFound, "INSERT INTO sign_ins (id, hash, player, club, maker, created, expires) SELECT ?, ?, id, ?, ?, ?, ? FROM players WHERE id = ?",
				link.ID, link.Hash, link.Club, link.Maker, link.Created.UnixMilli(), link.Expires.UnixMilli(), link.Player); err != nil {
				return err
			}
		}
		return nil
	})
}

var (
	signInQuery = "SELECT id, hash, player, club, maker, created, expires FROM sign_ins WHERE expires > ? AND " + vouchedFor + " AND "
	// A browser that has used a link may show it again, for as long as it stays signed in.
	usableSignIn = signInQuery + "hash = ? AND (device = '' OR device IN (SELECT id FROM devices WHERE browser = ? AND player != ''))"
)

func scanSignIn(rows *sql.Rows) (link player.SignIn, err error) {
	err = rows.Scan(&link.ID, &link.Hash, &link.Player, &link.Club, &link.Maker, instant{&link.Created}, instant{&link.Expires})
	return link, err
}

// SignIns returns a player's links that can still be used, the oldest first.
func (s *Store) SignIns(ctx context.Context, id string) ([]player.SignIn, error) {
	return query(ctx, s, scanSignIn, signInQuery+"player = ? AND device = '' ORDER BY rowid", time.Now().UnixMilli(), id)
}

// FindSignIn returns a link that a browser can use.
func (s *Store) FindSignIn(ctx context.Context, hash, browser string) (player.SignIn, error) {
	links, err := query(ctx, s, scanSignIn, usableSignIn, time.Now().UnixMilli(), hash, browser)
	if err == nil && links == nil {
		err = player.ErrNoSignIn
	}
	return one(links, err)
}

// CancelSignIn ends one of a player's links, if it has not ended already.
func (s *Store) CancelSignIn(id, link string) error {
	return s.commit(nil, "DELETE FROM sign_ins WHERE player = ? AND id = ?", id, link)
}

// SignIn makes a browser the link's player's, and spends the link unless they were signed in there already.
// If guest is the browser's present holder, that guest's games and space become the player's.
func (s *Store) SignIn(hash, browser, label, guest string) error {
	return s.transactIdentities(func(tx *transaction) ([]string, error) {
		link, err := one(read(tx, scanSignIn, usableSignIn, time.Now().UnixMilli(), hash, browser), nil)
		if err != nil {
			return nil, player.ErrNoSignIn
		}
		if known := read(tx, scanOne[string], "SELECT id FROM devices WHERE browser = ? AND player = ?", browser, link.Player); known != nil {
			tx.useDevice(browser, known[0])
			return []string{browser}, nil
		}
		space := saved.NewID()
		if now := tx.identity(browser); !now.Named && now.Holder == guest {
			space = now.Space
			tx.handOverGames(guest, link.Player)
			tx.handOverLibrary(guest, link.Player)
			tx.renewGuest(browser)
		}
		device, err := tx.addDevice(browser, link.Player, space, label)
		tx.exec("UPDATE sign_ins SET device = ? WHERE id = ?", device, link.ID)
		return []string{browser}, err
	})
}
