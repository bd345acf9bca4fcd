package store

import (
	"context"
	"crypto/rand"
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

	// These are for a game in a room, whose state package room keeps in Room.
	Room   string
	Guest  string // the other seat's holder
	Stage  Stage
	Listed bool
}

const gameColumns = "id, owner, rules, start, moves, decision, winner, south_level, north_level, seed, revision, created, updated, room, guest, stage, listed"

// Create stores a new game, and gives it its times and an ID that cannot be guessed.
func (s *Store) Create(g *Game) error {
	const idLetters = 16 // 80 bits
	g.ID, g.Created = strings.ToLower(rand.Text()[:idLetters]), time.Now()
	g.Updated = g.Created
	decision := record.New(g.Game).Decision
	return s.commit(ErrFull, "INSERT INTO games ("+gameColumns+") SELECT ?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,? "+
		"WHERE (SELECT count(*) FROM games WHERE owner = ?2) < ?",
		g.ID, g.Owner, g.Rules().String(), g.PositionAt(0).String(), oware.Letters(g.Moves()), decision.Ending, decision.Winner,
		g.Levels[0], g.Levels[1], int64(g.Seed), g.Revision, g.Created.UnixMilli(), g.Updated.UnixMilli(),
		g.Room, g.Guest, g.Stage, g.Listed, MaxGames)
}

// Update stores a game as its next revision, unless another change has come first.
func (s *Store) Update(g *Game) error {
	decision, now := record.New(g.Game).Decision, time.Now()
	// Only joining sets the guest: one who has since deleted the game stays gone.
	err := s.commit(ErrStale, "UPDATE games SET moves = ?, decision = ?, winner = ?, updated = ?, room = ?, "+
		"guest = iif(stage = 'waiting', ?, guest), stage = ?, revision = revision + 1 WHERE id = ? AND revision = ?",
		oware.Letters(g.Moves()), decision.Ending, decision.Winner, now.UnixMilli(), g.Room, g.Guest, g.Stage, g.ID, g.Revision)
	if err == nil {
		g.Revision, g.Updated = g.Revision+1, now
	}
	return err
}

// theirs picks the games that a browser made or joined. Its name is never empty.
const theirs = "(owner = ?1 OR guest = ?1 AND guest != '')"

// Delete takes a game from one browser's list, and removes it once it is in none.
func (s *Store) Delete(holder, id string) error {
	err := s.commit(ErrNotFound, "UPDATE games SET owner = iif(owner = ?1, '', owner), guest = iif(guest = ?1, '', guest) WHERE id = ?2 AND "+theirs, holder, id)
	if err != nil {
		return err
	}
	return s.commit(nil, "DELETE FROM games WHERE id = ? AND owner = '' AND guest = ''", id)
}

// Get returns one of a browser's games.
func (s *Store) Get(ctx context.Context, holder, id string) (*Game, error) {
	return one(s.query(ctx, "id = ?2 AND "+theirs, holder, id))
}

func one(games []*Game, err error) (*Game, error) {
	if err != nil {
		return nil, err
	}
	if len(games) == 0 {
		return nil, ErrNotFound
	}
	return games[0], nil
}

// List returns some of a browser's games, the last played first.
func (s *Store) List(ctx context.Context, holder string, skip, count int) ([]*Game, error) {
	return s.query(ctx, theirs+" ORDER BY updated DESC, rowid DESC LIMIT ?2 OFFSET ?3", holder, count, skip)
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
			return nil, fmt.Errorf("game %.4s…: %w", r.ID, err) // the whole ID is a link, and this is logged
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
			&r.Levels[0], &r.Levels[1], &seed, &r.Revision, &created, &updated, &r.Room, &r.Guest, &r.Stage, &r.Listed); err != nil {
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
