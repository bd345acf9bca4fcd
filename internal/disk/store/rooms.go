package store

import (
	"context"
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
func (s *Store) Lobby(ctx context.Context, since time.Time, count int) ([]saved.Row, error) {
	return s.games(ctx, isOpen+" AND listed AND updated > ? ORDER BY stage DESC, created DESC LIMIT ?", since.UnixMilli(), count)
}

// WaitingRooms counts the rooms that nobody has joined.
func (s *Store) WaitingRooms(ctx context.Context) (int, error) {
	return one(query(ctx, s, scanOne[int], "SELECT count(*) FROM games WHERE "+isOpen+" AND stage = 'waiting'"))
}

// ExpireRooms deletes the rooms made before a time that nobody has joined.
func (s *Store) ExpireRooms(before time.Time) error {
	return s.commit(nil, "DELETE FROM games WHERE "+isOpen+" AND stage = 'waiting' AND created <= ?", before.UnixMilli())
}

// CancelRoom deletes a room that nobody has joined.
func (s *Store) CancelRoom(id string) error {
	return s.commit(nil, "DELETE FROM games WHERE id = ? AND stage = 'waiting'", id)
}
