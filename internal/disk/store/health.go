package store

import (
	"context"
	"errors"
	"fmt"
	"os"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"example.com/oware/internal/app/saved"
)

// Check reports whether the database can be read, and written before ctx ends.
func (s *Store) Check(ctx context.Context) error {
	written := make(chan error, 1)
	// This always writes a page, and changes nothing.
	go func() { written <- s.commit(nil, "PRAGMA user_version = 0") }()
	select {
	case err := <-written:
		if err == nil {
			_, err = s.WaitingRooms(ctx)
		}
		return err
	case <-ctx.Done():
		return fmt.Errorf("%w: the disk does not answer", saved.ErrNotSaved)
	}
}

// checkFile finds what SQLite would take for a new database, or would not notice behind its cache.
func (s *Store) checkFile() error {
	if info, err := os.Stat(s.path); errors.Is(err, os.ErrNotExist) {
		return s.damaged("it is gone")
	} else if err == nil && info.Size() == 0 {
		return s.damaged("it is empty")
	}
	return nil
}

func (s *Store) checkPages(ctx context.Context) error {
	verdict, err := one(query(ctx, s, scanOne[string], "PRAGMA quick_check(1)"))
	if err == nil && verdict != "ok" {
		return s.damaged(fmt.Sprintf("%q", verdict))
	}
	return err
}

// diagnose tells damage from an error of another kind.
func (s *Store) diagnose(err error) error {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return err
	}
	if code := failure.Code() & 0xff; code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB {
		return s.damaged(failure.Error())
	}
	if damage := s.checkFile(); damage != nil {
		return damage
	}
	return err
}

func (s *Store) damaged(sign string) error {
	return fmt.Errorf("%w: %s: %s. With Oware stopped, move it and any %[4]s-wal and %[4]s-shm to another folder. "+
		"Then put a backup in its place, or start Oware to begin with no games", saved.ErrStoreDamaged, s.path, sign, FileName)
}
