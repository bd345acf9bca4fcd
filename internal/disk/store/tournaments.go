package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/director"
)

// RunningTournaments names those that have begun and have not finished.
func (s *Store) RunningTournaments(ctx context.Context) ([]director.Key, error) {
	scan := func(rows *sql.Rows) (key director.Key, err error) {
		err = rows.Scan(&key.Club, &key.ID)
		return key, err
	}
	return query(ctx, s, scan, "SELECT club, id FROM tournaments WHERE stage = 'running'")
}

// Tournaments lists some of a club's, those that have not finished first, and the newest first.
func (s *Store) Tournaments(ctx context.Context, club string, skip, count int) ([]director.TournamentHeading, error) {
	scan := func(rows *sql.Rows) (h director.TournamentHeading, err error) {
		var text []byte
		if err = rows.Scan(&text); err == nil {
			err = json.Unmarshal(text, &h)
		}
		return h, err
	}
	return query(ctx, s, scan, "SELECT heading FROM tournaments WHERE club = ? ORDER BY stage = 'finished', created DESC, rowid DESC LIMIT ? OFFSET ?", club, count, skip)
}

const selectLog = "SELECT entry FROM tournament_log WHERE tournament = (SELECT id FROM tournaments WHERE club = ?1 AND id = ?2)"

// TournamentLog returns every line of a log, in order.
func (s *Store) TournamentLog(ctx context.Context, key director.Key) ([]string, error) {
	return query(ctx, s, scanOne[string], selectLog+" ORDER BY revision", key.Club, key.ID)
}

// TournamentLogBefore returns the last lines before a revision, the latest first, but for those that only make rooms.
func (s *Store) TournamentLogBefore(ctx context.Context, key director.Key, revision, count int) ([]string, error) {
	return query(ctx, s, scanOne[string], selectLog+" AND revision < ?3 AND entry ->> 'deed' != 'begin' ORDER BY revision DESC LIMIT ?4", key.Club, key.ID, revision, count)
}

// StoreBatch stores a tournament's next changes with their rooms and ratings, in one transaction.
func (s *Store) StoreBatch(b director.Batch) error {
	heading, _ := json.Marshal(b.Heading) // it has nothing that JSON cannot hold, and nor has a change
	return s.transact(func(tx *transaction) error {
		if b.Changes[0].Revision == 1 {
			if tx.count("tournaments WHERE club = ?", b.Club) >= director.MaxTournaments {
				return wire.ErrTooManyTournaments
			}
			tx.exec("INSERT INTO tournaments SELECT ?, id, '', '', ? FROM clubs WHERE id = ?", b.ID, b.Changes[0].At, b.Club)
		}
		if err := tx.change(saved.ErrNotFound, "UPDATE tournaments SET heading = ?, stage = ? WHERE id = ?", string(heading), b.Heading.Stage, b.ID); err != nil {
			return err
		}
		for _, c := range b.Changes {
			entry, _ := json.Marshal(c)
			// A second server on the same file would write the same revision.
			if err := tx.change(wire.ErrConflict, "INSERT INTO tournament_log VALUES (?, ?, ?) ON CONFLICT DO NOTHING", b.ID, c.Revision, string(entry)); err != nil {
				return err
			}
		}
		for _, g := range b.Rooms {
			tx.exec("INSERT INTO games ("+gameColumns+", tournament) VALUES ("+gameMarks+", ?)", append(gameValues(g), b.ID)...)
		}
		tx.rate(b.Key, b.Ratings)
		return nil
	})
}

// DeleteTournament removes a tournament, and rates its club as if it had never been played.
func (s *Store) DeleteTournament(key director.Key) error {
	return s.transact(func(tx *transaction) error {
		if tx.count("tournaments WHERE club = ? AND id = ?", key.Club, key.ID) == 0 {
			return saved.ErrNotFound
		}
		tx.deleteTournament(key.ID)
		tx.rateAgain(key.Club, read(tx, scanOne[int], "DELETE FROM ratings WHERE tournament = ? RETURNING turn", key.ID))
		return nil
	})
}

func (t *transaction) deleteTournament(id string) {
	const its = "tournament = ? AND tournament != ''"
	t.exec("DELETE FROM games WHERE "+its+" AND owner = '' AND guest = ''", id)
	t.exec("UPDATE games SET tournament = '' WHERE "+its, id)
	t.exec("DELETE FROM tournament_log WHERE tournament = ?", id)
	t.exec("DELETE FROM tournaments WHERE id = ?", id)
}

func (t *transaction) deleteTournaments(club string) {
	for _, id := range read(t, scanOne[string], "SELECT id FROM tournaments WHERE club = ?", club) {
		t.deleteTournament(id)
	}
	t.exec("DELETE FROM ratings WHERE club = ?", club)
}

// handOverFixtures gives a player's games in a club's tournaments to another. The director reseats those that are still being played.
func (t *transaction) handOverFixtures(club, from, to string) {
	const given = theirs + " AND owner != ?2 AND guest != ?2 AND tournament IN (SELECT id FROM tournaments WHERE club = ?3)"
	t.changeSeats("holder", "?2", given+" AND stage = 'over'", from, to, club)
	t.exec("UPDATE games SET "+ontoAnothersList+" WHERE "+given, from, to, club)
}
