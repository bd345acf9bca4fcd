package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"strings"

	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/saved"
)

// CardsVersion changes with every write, since each takes a new serial.
func (s *Store) CardsVersion(ctx context.Context, holder string) (string, error) {
	return one(query(ctx, s, scanOne[string], "SELECT count(*) || ' ' || coalesce(max(serial), 0) FROM library WHERE owner = ?", holder))
}

// Cards gives the cards of a holder's library.
func (s *Store) Cards(ctx context.Context, holder string) (string, error) {
	return one(query(ctx, s, scanOne[string], "SELECT coalesce(group_concat(card, char(10)), '') FROM library WHERE owner = ?", holder))
}

// asList is for json_each.
func asList(ids []string) string {
	text, _ := json.Marshal(ids) // they are only strings
	return string(text)
}

// Entries gives some of a holder's imported games and analyses.
func (s *Store) Entries(ctx context.Context, holder string, ids []string) ([]library.Entry, error) {
	scan := func(rows *sql.Rows) (e library.Entry, err error) {
		var past string
		err = rows.Scan(&e.Version, &e.ID, &e.Revision, &e.Updated, &past, &e.Text)
		e.Past = strings.Fields(past)
		return e, err
	}
	return query(ctx, s, scan, "SELECT version, id, revision, updated, past, text FROM library WHERE owner = ? AND id IN (SELECT value FROM json_each(?))", holder, asList(ids))
}

// PutEntries stores entries, unless another change to one of them has come first.
func (s *Store) PutEntries(holder string, changes []library.Change) error {
	return s.transact(func(tx *transaction) error {
		for _, c := range changes {
			e := c.Entry
			if err := tx.change(saved.ErrStale, "REPLACE INTO library (owner, id, mark, card, version, updated, past, text, revision) SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9 "+
				"WHERE coalesce((SELECT mark FROM library WHERE owner = ?1 AND id = ?2), '') = ?10",
				holder, e.ID, c.Mark, c.Card, e.Version, e.Updated, strings.Join(e.Past, " "), e.Text, e.Revision, c.Replaces); err != nil {
				return err
			}
		}
		return nil
	})
}

// handOverLibrary gives one holder's entries to another. Where the two have different records under one ID, both are kept.
func (t *transaction) handOverLibrary(from, to string) {
	t.exec("DELETE FROM library AS given WHERE owner = ?1 AND (text = '' OR text = (SELECT text FROM library WHERE owner = ?2 AND id = given.id))", from, to)
	for _, id := range read(t, scanOne[string], "SELECT id FROM library WHERE owner = ?1 AND id IN (SELECT id FROM library WHERE owner = ?2)", from, to) {
		t.exec("UPDATE library SET id = ?3, card = replace(card, ?2, ?3) WHERE owner = ?1 AND id = ?2", from, id, saved.Digest(id, from))
	}
	t.exec("UPDATE OR IGNORE library SET owner = ? WHERE owner = ?", to, from)
}
