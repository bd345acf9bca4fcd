package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/oware"
	"example.com/oware/record"
)

// MaxGames is the most games that one owner can keep.
const MaxGames = 10_000

// The errors that callers act on.
var (
	ErrNotFound = errors.New("no such game")
	ErrStale    = errors.New("the game has changed since it was read")
	ErrFull     = errors.New("too many games")
)

// Game is a stored game.
type Game struct {
	*oware.Game
	ID       string
	Owner    string
	Levels   [2]int // by side; 0 is a person
	Seed     uint64
	Revision int
	Created  time.Time
	Updated  time.Time
}

const gameColumns = "id, owner, rules, start, moves, decision, winner, south_level, north_level, seed, revision, created, updated"

// Create stores a new game, and gives it its ID and its times.
func (s *Store) Create(ctx context.Context, g *Game) error {
	g.ID, g.Created = strings.ToLower(rand.Text()[:12]), time.Now()
	g.Updated = g.Created
	decision := record.New(g.Game).Decision
	result, err := s.db.ExecContext(ctx, "INSERT INTO games ("+gameColumns+") SELECT ?,?,?,?,?,?,?,?,?,?,?,?,? "+
		"WHERE (SELECT count(*) FROM games WHERE owner = ?2) < ?",
		g.ID, g.Owner, g.Rules().String(), g.PositionAt(0).String(), oware.Letters(g.Moves()), decision.Ending, decision.Winner,
		g.Levels[0], g.Levels[1], int64(g.Seed), g.Revision, g.Created.UnixMilli(), g.Updated.UnixMilli(), MaxGames)
	return changedOne(result, err, ErrFull)
}

// Update stores a game's moves and outcome as its next revision, unless another
// change has come first.
func (s *Store) Update(ctx context.Context, g *Game) error {
	decision, now := record.New(g.Game).Decision, time.Now()
	result, err := s.db.ExecContext(ctx,
		"UPDATE games SET moves = ?, decision = ?, winner = ?, updated = ?, revision = revision + 1 WHERE id = ? AND revision = ?",
		oware.Letters(g.Moves()), decision.Ending, decision.Winner, now.UnixMilli(), g.ID, g.Revision)
	if err = changedOne(result, err, ErrStale); err == nil {
		g.Revision, g.Updated = g.Revision+1, now
	}
	return err
}

// Delete removes one of an owner's games.
func (s *Store) Delete(ctx context.Context, owner, id string) error {
	result, err := s.db.ExecContext(ctx, "DELETE FROM games WHERE id = ? AND owner = ?", id, owner)
	return changedOne(result, err, ErrNotFound)
}

func changedOne(result sql.Result, err, otherwise error) error {
	if err != nil {
		return err
	}
	n, err := result.RowsAffected()
	if err == nil && n == 0 {
		return otherwise
	}
	return err
}

// Get returns one of an owner's games.
func (s *Store) Get(ctx context.Context, owner, id string) (*Game, error) {
	games, err := s.query(ctx, "id = ? AND owner = ?", id, owner)
	if err != nil {
		return nil, err
	}
	if len(games) == 0 {
		return nil, ErrNotFound
	}
	return games[0], nil
}

// List returns some of an owner's games, the last played first.
func (s *Store) List(ctx context.Context, owner string, skip, count int) ([]*Game, error) {
	return s.query(ctx, "owner = ? ORDER BY updated DESC, rowid DESC LIMIT ? OFFSET ?", owner, count, skip)
}

// A row is a game before its moves are played again.
type row struct {
	Game
	rules, start, moves string
	decision            record.Decision
}

// query replays the games only once it has let go of the connection.
func (s *Store) query(ctx context.Context, where string, args ...any) (games []*Game, err error) {
	rows, err := s.rows(ctx, where, args...)
	for _, r := range rows {
		if r.Game.Game, err = replay(r.rules, r.start, r.moves, r.decision); err != nil {
			return nil, fmt.Errorf("game %s: %w", r.ID, err)
		}
		games = append(games, &r.Game)
	}
	return games, err
}

func (s *Store) rows(ctx context.Context, where string, args ...any) (all []*row, err error) {
	rows, err := s.db.QueryContext(ctx, "SELECT "+gameColumns+" FROM games WHERE "+where, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var r row
		var seed, created, updated int64
		if err := rows.Scan(&r.ID, &r.Owner, &r.rules, &r.start, &r.moves, &r.decision.Ending, &r.decision.Winner,
			&r.Levels[0], &r.Levels[1], &seed, &r.Revision, &created, &updated); err != nil {
			return nil, err
		}
		r.Seed, r.Created, r.Updated = uint64(seed), time.UnixMilli(created), time.UnixMilli(updated)
		all = append(all, &r)
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	return all, nil
}

func replay(rules, start, moves string, decision record.Decision) (*oware.Game, error) {
	r := record.Record{Decision: decision, Main: record.Line{Nodes: make([]record.Node, len(moves))}}
	err := errors.Join(r.Rules.UnmarshalText([]byte(rules)), r.Start.UnmarshalText([]byte(start)))
	for i := 0; i < len(moves) && err == nil; i++ {
		r.Main.Nodes[i].Move, err = oware.ParseMove(moves[i : i+1])
	}
	if err != nil {
		return nil, err
	}
	return r.Game()
}
