package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/club/player"
)

const rememberedBrowsers = 50_000

// identities spares each request a turn at the database's one connection.
type identities struct {
	mu        sync.Mutex
	byBrowser map[string]*identity
}

type identity struct {
	read    func() (player.Identity, error)
	doubted chan struct{}
}

// Identity returns who a browser is now, and a channel that is closed once that may have changed.
func (s *Store) Identity(ctx context.Context, browser string) (player.Identity, <-chan struct{}, error) {
	// It is listed before it is read, so that no change can fall between the two.
	known := s.identities.find(browser, func() (player.Identity, error) {
		now, err := one(query(context.WithoutCancel(ctx), s, scanIdentity, identityQuery, browser))
		if errors.Is(err, saved.ErrNotFound) {
			return player.Identity{Holder: browser, Space: player.FirstSpace}, nil
		} else if err != nil {
			s.identities.doubt(browser)
		}
		return now, err
	})
	now, err := known.read()
	return now, known.doubted, err
}

const identityQuery = "SELECT coalesce(d.player, b.guest), coalesce(d.space, b.space), d.id IS NOT NULL " +
	"FROM browsers b LEFT JOIN devices d ON d.id = b.device AND d.player != '' WHERE b.id = ?"

func scanIdentity(rows *sql.Rows) (now player.Identity, err error) {
	err = rows.Scan(&now.Holder, &now.Space, &now.Named)
	return now, err
}

func (all *identities) find(browser string, read func() (player.Identity, error)) *identity {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.byBrowser[browser] == nil {
		if all.byBrowser == nil || len(all.byBrowser) >= rememberedBrowsers {
			for _, known := range all.byBrowser {
				close(known.doubted)
			}
			all.byBrowser = map[string]*identity{}
		}
		all.byBrowser[browser] = &identity{sync.OnceValues(read), make(chan struct{})}
	}
	return all.byBrowser[browser]
}

func (all *identities) doubt(browsers ...string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, browser := range browsers {
		if known := all.byBrowser[browser]; known != nil {
			close(known.doubted)
			delete(all.byBrowser, browser)
		}
	}
}

// transactIdentities is transact for whatever changes who browsers are. The function says which.
func (s *Store) transactIdentities(run func(*transaction) (browsers []string, _ error)) error {
	var browsers []string
	defer func() { s.identities.doubt(browsers...) }()
	return s.transact(func(tx *transaction) (err error) {
		browsers, err = run(tx)
		return err
	})
}

// identity gives the browser a row if it has none.
func (t *transaction) identity(browser string) player.Identity {
	t.exec("INSERT INTO browsers VALUES (?1, ?1, ?2, '') ON CONFLICT DO NOTHING", browser, player.FirstSpace)
	now, _ := one(read(t, scanIdentity, identityQuery, browser), nil) // it is there, unless the transaction has failed
	return now
}

// renewGuest is for a browser whose guest's games and space have become a player's.
func (t *transaction) renewGuest(browser string) {
	t.exec("UPDATE browsers SET guest = ?, space = ? WHERE id = ?", saved.NewID(), saved.NewID(), browser)
}
