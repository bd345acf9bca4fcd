package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/oware/internal/system/atomicfile"
)

// Backup copies a folder's database, as it is at one moment, into a single file. It does not hold up a server that
// is using it, and does not migrate it. Unless told to replace a file that is there, it fails with fs.ErrExist.
func Backup(ctx context.Context, dir, file string, replace bool) error {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no %s in %s: give the server's folder with --data", FileName, dir)
	} else if err != nil {
		return err
	}
	if isPartOf(path, file) {
		return fmt.Errorf("%s belongs to the database itself: choose another name", file)
	}
	s := &Store{path: path}
	if err := s.checkFile(); err != nil {
		return err
	}
	if s.db, err = connect(path); err != nil {
		return err
	}
	defer s.Close()
	// A copy of a damaged database must never replace a sound backup.
	if err := s.checkPages(ctx); err != nil {
		return err
	}
	return atomicfile.Make(file, replace, func(draft string) error {
		draft, err := filepath.Abs(draft) // or SQLite could take it for a URI
		if err == nil {
			_, err = s.db.ExecContext(ctx, "VACUUM INTO ?", draft)
		}
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", file, s.diagnose(err))
		}
		return nil
	})
}

func isPartOf(database, file string) bool {
	same := func(a, b string) bool {
		first, errFirst := os.Stat(a)
		second, errSecond := os.Stat(b)
		return errFirst == nil && errSecond == nil && os.SameFile(first, second)
	}
	for _, suffix := range []string{"", "-wal", "-shm", "-journal"} {
		if same(database+suffix, file) || filepath.Base(file) == FileName+suffix && same(filepath.Dir(database), filepath.Dir(file)) {
			return true
		}
	}
	return false
}
