package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/club/player"
)

// Progress returns players' progress by their IDs. Those who have none are left out.
func (s *Store) Progress(ctx context.Context, players []string) (map[string]player.Progress, error) {
	all := map[string]player.Progress{}
	ids, _ := json.Marshal(players) // strings cannot fail
	_, err := query(ctx, s, func(rows *sql.Rows) (id string, err error) {
		var progress player.Progress
		var text []byte
		if err = rows.Scan(&id, &progress.Revision, &text); err == nil && json.Unmarshal(text, &progress.Remembered) == nil {
			all[id] = progress // a damaged one counts as none, and the player's devices send theirs again
		}
		return id, err
	}, "SELECT player, revision, remembered FROM progress WHERE player IN (SELECT value FROM json_each(?))", string(ids))
	return all, err
}

// SaveProgress stores what a revision has become, unless a later one has come first, and returns the new revision.
// That is a time, so that a database restored from a backup never gives an old number to something else.
func (s *Store) SaveProgress(id string, progress player.Progress) (int64, error) {
	text, _ := json.Marshal(progress.Remembered) // strings cannot fail
	next := max(progress.Revision+1, time.Now().UnixMilli())
	return next, s.commit(saved.ErrStale, "INSERT INTO progress SELECT id, ?2, ?3 FROM players WHERE id = ?1 "+
		"ON CONFLICT DO UPDATE SET revision = ?2, remembered = ?3 WHERE revision = ?4 OR NOT json_valid(remembered)", id, next, string(text), progress.Revision)
}
