package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/testkit"
)

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir)
	testkit.Must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestGamesSurviveReopeningAndBelongToTheirOwner(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "odd ?#% name")
	s := open(t, dir)
	game := play.AtOneDevice(testkit.Game(t, oware.Awari, "", "Ff"), play.Levels{0, 7}, 1<<63+1)
	first, err := saved.Create(s, saved.Game{Game: game, Heading: saved.Heading{Owner: "a"}})
	testkit.Must(t, err)
	testkit.Must(t, game.Resign(oware.South))
	g, err := saved.Update(s, first, game)
	testkit.Must(t, err)
	if _, err := saved.Update(s, first, game); !errors.Is(err, saved.ErrStale) {
		t.Errorf("a stale update: %v", err)
	}
	testkit.Must(t, s.Close())

	s = open(t, dir)
	got, err := saved.Get(t.Context(), s, "a", g.ID)
	testkit.Must(t, err)
	if got.Outcome() != g.Outcome() || got.Position() != g.Position() || got.Rules() != oware.Awari || got.Levels() != g.Levels() || got.Seed != g.Seed {
		t.Errorf("got %+v", got)
	}
	_, err = s.Get(t.Context(), "b", g.ID)
	if others, _ := s.List(t.Context(), "b", 0, 9); !errors.Is(err, saved.ErrNotFound) || len(others) > 0 || s.Delete("b", g.ID) == nil {
		t.Error("another owner reached the game")
	}
	testkit.Must(t, s.Delete("a", g.ID))
}

// restore makes a database from a dump of one that a release wrote.
func restore(t *testing.T, schema, more string) (dir string) {
	t.Helper()
	script, err := os.ReadFile("testdata/schema-" + schema + ".sql")
	testkit.Must(t, err)
	dir = t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(dir, FileName))
	testkit.Must(t, err)
	_, err = db.ExecContext(t.Context(), string(script)+more)
	testkit.Must(t, errors.Join(err, db.Close()))
	return dir
}

func all(t *testing.T, s *Store) (games []saved.Game) {
	t.Helper()
	listed, err := s.List(t.Context(), "owner", 0, 9)
	testkit.Must(t, err)
	for _, game := range listed {
		g, err := saved.Get(t.Context(), s, "owner", game.ID)
		testkit.Must(t, err)
		games = append(games, g)
	}
	return games
}

func TestAStoredResultStaysAsItIs(t *testing.T) {
	s := open(t, restore(t, "1", `UPDATE games SET rules = 'traditional', start = '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S',
		moves = 'FeDcBdEdFbCaAfFe', decision = 'time', winner = 'north';`))
	if o := all(t, s)[0].Outcome(); o.Ending != oware.Time || o.Winner != oware.NorthWins || o.Score[oware.South] != 26 {
		t.Errorf("got %+v", o)
	}
}

func TestWritesReachTheDrive(t *testing.T) {
	s := open(t, t.TempDir())
	for pragma, want := range map[string]int{"fullfsync": 1, "synchronous": 2} {
		if got, err := one(query(t.Context(), s, scanOne[int], "PRAGMA "+pragma)); got != want {
			t.Errorf("%s is %d: %v", pragma, got, err)
		}
	}
}

func TestADamagedDatabaseIsCalledSoAndLeftAlone(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"emptied":     func([]byte) []byte { return nil },
		"zeroed":      func(file []byte) []byte { return make([]byte, len(file)) },
		"cut short":   func(file []byte) []byte { return file[:len(file)/2] },
		"a page lost": func(file []byte) []byte { clear(file[4096:8192]); return file },
	} {
		path := filepath.Join(restore(t, "1", ""), FileName)
		file, err := os.ReadFile(path)
		file = damage(file)
		testkit.Must(t, errors.Join(err, os.WriteFile(path, file, 0o600)))
		if _, err := Open(t.Context(), filepath.Dir(path)); !errors.Is(err, saved.ErrStoreDamaged) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", name, err)
		}
		if after, _ := os.ReadFile(path); len(after) != len(file) {
			t.Errorf("%s: the file went from %d bytes to %d", name, len(file), len(after))
		}
	}
}

func TestSchema1Opens(t *testing.T) {
	games := all(t, open(t, restore(t, "1", "")))
	if len(games) != 2 || games[0].Outcome().Ending != oware.Resignation || games[0].Levels() != (play.Levels{4, 0}) ||
		oware.Letters(games[1].Moves()) != "FfCb" || games[1].Rules() != oware.Traditional || games[1].Revision != 4 {
		t.Errorf("got %+v", games)
	}
}

func TestSchema2OpensWithEveryGame(t *testing.T) {
	const ama, kofi = "06f469c97c14e84c74853bb96aa79305", "e0b607481b442d39d3461bb4a0fbb97e"
	dir := restore(t, "2", "")
	db, err := sql.Open("sqlite", filepath.Join(dir, FileName))
	testkit.Must(t, err)
	before, err := (&Store{db: db}).games(t.Context(), "true")
	testkit.Must(t, errors.Join(err, db.Close()))
	s := open(t, dir)
	for _, want := range before {
		if g, err := saved.Get(t.Context(), s, ama, want.ID); err != nil || oware.Letters(g.Moves()) != want.Moves || g.Heading != want.Heading || g.Stage() != want.Stage {
			t.Errorf("got %+v, want %+v: %v", g, want, err)
		}
	}
	if joined, _ := s.List(t.Context(), kofi, 0, 9); len(before) != 6 || len(joined) != 2 {
		t.Errorf("%d games, of which %d were joined", len(before), len(joined))
	}
}

func TestForeignFilesAreRefused(t *testing.T) {
	newer := restore(t, "1", "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1);")
	if _, err := Open(t.Context(), newer); err == nil || !strings.Contains(err.Error(), "a newer Oware") {
		t.Errorf("a newer schema: %v", err)
	}
	dir := t.TempDir()
	testkit.Must(t, os.WriteFile(filepath.Join(dir, FileName), []byte(strings.Repeat("not a database", 99)), 0o600))
	if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), FileName) {
		t.Errorf("another kind of file: %v", err)
	}
}
