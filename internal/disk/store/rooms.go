package store

import (
	"context"
	"encoding/json"
	"time"

	"example.com/oware/internal/app/saved"
)

// This must read as the index's own condition does, or SQLite will not use it.
const isOpen = "stage IN ('waiting', 'playing')"

// Room returns a room's game, to whoever knows its ID.
func (s *Store) Room(ctx context.Context, id string) (saved.Row, error) {
	return one(s.games(ctx, "id = ? AND stage != ''", id))
}

// Lobby returns the listed rooms that are open and have stirred since a time.
// Of those waiting it takes only the hosted, and those made after another time.
func (s *Store) Lobby(ctx context.Context, since, madeAfter time.Time, hosted []string, count int) ([]saved.Row, error) {
	ids, _ := json.Marshal(hosted) // strings cannot fail
	return s.games(ctx, isOpen+" AND listed AND updated > ? AND (stage = 'playing' OR created > ? OR id IN (SELECT value FROM json_each(?)))"+
		" ORDER BY stage DESC, created DESC LIMIT ?", since.UnixMilli(), madeAfter.UnixMilli(), string(ids), count)
}

// WaitingRooms counts the rooms that nobody has joined.
func (s *Store) WaitingRooms(ctx context.Context) (int, error) {
	return one(query(ctx, s, scanOne[int], "SELECT count(*) FROM games WHERE "+isOpen+" AND stage = 'waiting'"))
}

// ExpireRooms deletes the rooms made before a time that nobody has joined.
func (s *Store) ExpireRooms(before time.Time) error {
	return s.commit(nil, "DELETE FROM games WHERE "+isOpen+" AND stage = 'waiting' AND created <= ?", before.UnixMilli())
}

// CancelRoom deletes a room whose game is not over.
func (s *Store) CancelRoom(id string) error {
	return s.commit(nil, "DELETE FROM games WHERE id = ? AND "+isOpen, id)
}
