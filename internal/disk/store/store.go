// Package store keeps the browser app's games in SQLite.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

// FileName is the database's name in its folder.
const FileName = "oware.db"

// A migration is never changed once released: add another.
//
//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open database. It is safe for concurrent use.
type Store struct {
	path       string
	db         *sql.DB
	committer  committer
	identities identities
}

// Open opens the database in a folder, making either if need be, and brings its
// schema up to date.
func Open(ctx context.Context, dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	// This finds an unwritable file with a clearer error than SQLite's.
	if file, err := os.OpenFile(path, os.O_RDWR, 0); err == nil {
		_ = file.Close() // nothing was written
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	} else if err := create(ctx, path); err != nil {
		return nil, err
	}
	s := &Store{path: path}
	if err := s.checkFile(); err != nil {
		return nil, err
	}
	if s.db, err = connect(path); err != nil {
		return nil, err
	}
	if err = s.checkPages(ctx); err == nil {
		if err = migrate(ctx, s.db); err != nil {
			err = fmt.Errorf("%s: %w", path, err)
		}
	}
	if err != nil {
		return nil, errors.Join(err, s.db.Close())
	}
	return s, nil
}

// create makes a private database under another name, so that one found empty is known to have been emptied.
func create(ctx context.Context, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft := path + ".new"
	if err := os.WriteFile(draft, nil, 0o600); err != nil {
		return err
	}
	db, err := connect(draft)
	if err == nil {
		err = errors.Join(migrate(ctx, db), db.Close())
	}
	if err != nil {
		return err
	}
	// A journal whose database was moved away would be played into this one.
	if err := os.Rename(path+"-wal", path+"-wal.old"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Rename(draft, path)
}

func connect(path string) (*sql.DB, error) {
	// A change is on the disk before it is acknowledged. On macOS only fullfsync gets past the drive's cache.
	// What is deleted is overwritten, or an erased name would stay in the file.
	name := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=secure_delete(ON)&_txlock=immediate",
	}
	db, err := sql.Open("sqlite", name.String())
	if err == nil {
		db.SetMaxOpenConns(1) // SQLite has one writer, and waiting here is cheaper than there
	}
	return db, err
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	found, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if found > known {
		return fmt.Errorf("a newer Oware wrote it (schema %d, and this one knows %d)", found, known)
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }
