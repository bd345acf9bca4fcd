package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"example.com/oware/internal/app/saved"
)

const gameColumns = "id, owner, rules, start, moves, decision, winner, south_level, north_level, seed, revision, created, updated, room, guest, stage, listed"

const gameMarks = "?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?"

func gameValues(g saved.Row) []any {
	return []any{
		g.ID, g.Owner, g.Rules, g.Start, g.Moves, g.Decision.Ending, g.Decision.Winner, g.Levels[0], g.Levels[1], int64(g.Seed),
		g.Revision, g.Created.UnixMilli(), g.Updated.UnixMilli(), g.State, g.Guest, g.Stage, g.Listed,
	}
}

// Create stores a new game.
func (s *Store) Create(g saved.Row) error {
	err := s.commit(saved.ErrFull, "INSERT INTO games ("+gameColumns+") SELECT "+gameMarks+
		" WHERE (SELECT count(*) FROM games WHERE owner = ?2) < ? ON CONFLICT DO NOTHING", append(gameValues(g), saved.MaxGames)...)
	if errors.Is(err, saved.ErrFull) {
		if _, absent := one(s.games(context.Background(), "id = ?", g.ID)); absent == nil {
			return saved.ErrTaken
		}
	}
	return err
}

// Update stores a game's next revision, unless another change has come first.
func (s *Store) Update(g saved.Row) error {
	// Only joining sets the guest: one who has since deleted the game stays gone.
	return s.commit(saved.ErrStale, "UPDATE games SET moves = ?, decision = ?, winner = ?, updated = ?, room = ?, "+
		"guest = iif(stage = 'waiting', ?, guest), stage = ?, revision = revision + 1 WHERE id = ? AND revision = ?",
		g.Moves, g.Decision.Ending, g.Decision.Winner, g.Updated.UnixMilli(), g.State, g.Guest, g.Stage, g.ID, g.Revision-1)
}

// theirs picks the games that a browser made or joined. Its name is never empty.
const theirs = "(owner = ?1 OR guest = ?1 AND guest != '')"

const offTheirList = "owner = iif(owner = ?1, '', owner), guest = iif(guest = ?1, '', guest)"

// Delete takes a game from one holder's list, and removes it once it is in no list and no tournament.
func (s *Store) Delete(holder, id string) error {
	return s.transact(func(tx *transaction) error {
		if err := tx.change(saved.ErrNotFound, "UPDATE games SET "+offTheirList+" WHERE id = ?2 AND "+theirs, holder, id); err != nil {
			return err
		}
		tx.exec("INSERT INTO deleted_games SELECT id, ? FROM players WHERE id = ? ON CONFLICT DO NOTHING", id, holder)
		tx.exec("DELETE FROM games WHERE id = ? AND owner = '' AND guest = '' AND tournament = ''", id)
		return nil
	})
}

// WasDeleted reports that a player has ever deleted a game.
func (s *Store) WasDeleted(ctx context.Context, holder, id string) (bool, error) {
	return one(query(ctx, s, scanOne[bool], "SELECT EXISTS (SELECT 1 FROM deleted_games WHERE player = ? AND game = ?)", holder, id))
}

// Get returns one of a browser's games.
func (s *Store) Get(ctx context.Context, holder, id string) (saved.Row, error) {
	return one(s.games(ctx, "id = ?2 AND "+theirs, holder, id))
}

// Rows returns those of some games that are a browser's.
func (s *Store) Rows(ctx context.Context, holder string, ids []string) ([]saved.Row, error) {
	// The plus signs keep SQLite from going through all of the browser's games by their index.
	return s.games(ctx, "id IN (SELECT value FROM json_each(?2)) AND (+owner = ?1 OR +guest = ?1 AND guest != '')", holder, asList(ids))
}

// List lists some of a browser's games, the last played first.
func (s *Store) List(ctx context.Context, holder string, skip, count int) ([]saved.Heading, error) {
	scan := func(rows *sql.Rows) (g saved.Heading, err error) {
		err = rows.Scan(&g.ID, &g.Revision)
		return g, err
	}
	return query(ctx, s, scan, "SELECT id, revision FROM games WHERE "+theirs+" ORDER BY updated DESC, rowid DESC LIMIT ?2 OFFSET ?3", holder, count, skip)
}

func (s *Store) games(ctx context.Context, where string, args ...any) ([]saved.Row, error) {
	return query(ctx, s, scanGame, "SELECT "+gameColumns+" FROM games WHERE "+where, args...)
}

func scanGame(rows *sql.Rows) (g saved.Row, err error) {
	var seed, created, updated int64
	err = rows.Scan(&g.ID, &g.Owner, &g.Rules, &g.Start, &g.Moves, &g.Decision.Ending, &g.Decision.Winner,
		&g.Levels[0], &g.Levels[1], &seed, &g.Revision, &created, &updated, &g.State, &g.Guest, &g.Stage, &g.Listed)
	g.Seed, g.Created, g.Updated = uint64(seed), time.UnixMilli(created), time.UnixMilli(updated)
	return g, err
}
