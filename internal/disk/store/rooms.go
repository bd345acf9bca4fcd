package store

import (
	"context"
	"time"
)

// Stage is how far a room's game has come. It is empty for a game at one device.
type Stage string

// The stages.
const (
	Waiting Stage = "waiting"
	Playing Stage = "playing"
	Over    Stage = "over"
)

// This must read as the index's own condition does, or SQLite will not use it.
const isOpen = "stage IN ('waiting', 'playing')"

// Room returns a room's game, to whoever knows its ID.
func (s *Store) Room(ctx context.Context, id string) (*Game, error) {
	return one(s.query(ctx, "id = ? AND stage != ''", id))
}

// Lobby returns the listed rooms that are open and have stirred since a time:
// those waiting first, and the newest first.
func (s *Store) Lobby(ctx context.Context, since time.Time, count int) ([]*Game, error) {
	return s.query(ctx, isOpen+" AND listed AND updated > ? ORDER BY stage DESC, created DESC LIMIT ?", since.UnixMilli(), count)
}

// WaitingRooms counts the rooms that nobody has joined.
func (s *Store) WaitingRooms(ctx context.Context) (n int, err error) {
	err = s.db.QueryRowContext(ctx, "SELECT count(*) FROM games WHERE "+isOpen+" AND stage = 'waiting'").Scan(&n)
	return n, err
}

// ExpireRooms deletes the rooms made before a time that nobody has joined.
func (s *Store) ExpireRooms(before time.Time) error {
	return s.commit(nil, "DELETE FROM games WHERE "+isOpen+" AND stage = 'waiting' AND created <= ?", before.UnixMilli())
}

// CancelRoom deletes a room that nobody has joined.
func (s *Store) CancelRoom(id string) error {
	return s.commit(nil, "DELETE FROM games WHERE id = ? AND stage = 'waiting'", id)
}

// Check reports whether the database answers.
func (s *Store) Check(ctx context.Context) error {
	_, err := s.WaitingRooms(ctx)
	return err
}
