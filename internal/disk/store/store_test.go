package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oware"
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
	g := &Game{Game: testkit.Game(t, oware.Awari, "", "Ff"), Owner: "a", Levels: [2]int{0, 7}, Seed: 1<<63 + 1}
	testkit.Must(t, s.Create(g))
	stale := *g
	testkit.Must(t, g.Resign(oware.South))
	testkit.Must(t, s.Update(g))
	if err := s.Update(&stale); !errors.Is(err, ErrStale) {
		t.Errorf("a stale update: %v", err)
	}
	testkit.Must(t, s.Close())

	s = open(t, dir)
	got, err := s.Get(t.Context(), "a", g.ID)
	testkit.Must(t, err)
	if got.Outcome() != g.Outcome() || got.Position() != g.Position() || got.Rules() != oware.Awari || got.Levels != g.Levels || got.Seed != g.Seed {
		t.Errorf("got %+v", got)
	}
	_, err = s.Get(t.Context(), "b", g.ID)
	if others, _ := s.List(t.Context(), "b", 0, 9); !errors.Is(err, ErrNotFound) || len(others) > 0 || s.Delete("b", g.ID) == nil {
		t.Error("another owner reached the game")
	}
	testkit.Must(t, s.Delete("a", g.ID))
}

// restore makes a database from a dump of one that a release wrote.
func restore(t *testing.T, dump, more string) (dir string) {
	t.Helper()
	script, err := os.ReadFile(filepath.Join("testdata", dump))
	testkit.Must(t, err)
	dir = t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(dir, FileName))
	testkit.Must(t, err)
	_, err = db.ExecContext(t.Context(), string(script)+more)
	testkit.Must(t, errors.Join(err, db.Close()))
	return dir
}

func TestSchema1Opens(t *testing.T) {
	games, err := open(t, restore(t, "schema-1.sql", "")).List(t.Context(), "owner", 0, 9)
	testkit.Must(t, err)
	if len(games) != 2 || games[0].Outcome().Ending != oware.Resignation || games[0].Levels != [2]int{4, 0} ||
		oware.Letters(games[1].Moves()) != "FfCb" || games[1].Rules() != oware.Traditional || games[1].Revision != 4 {
		t.Errorf("got %+v", games)
	}
}

func TestForeignFilesAreRefused(t *testing.T) {
	newer := restore(t, "schema-1.sql", "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1);")
	if _, err := Open(t.Context(), newer); err == nil || !strings.Contains(err.Error(), "a newer Oware") {
		t.Errorf("a newer schema: %v", err)
	}
	dir := t.TempDir()
	testkit.Must(t, os.WriteFile(filepath.Join(dir, FileName), []byte(strings.Repeat("not a database", 99)), 0o600))
	if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), FileName) {
		t.Errorf("another kind of file: %v", err)
	}
}
