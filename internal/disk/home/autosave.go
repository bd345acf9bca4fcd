package home

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"example.com/oware/record"
)

const (
	unfinishedFolder = "unfinished"
	abandonedFolder  = "abandoned"
	extension        = ".ogn"
)

// A slot is the file that holds one unfinished game. The program that plays the
// game holds a lock beside it, which the system frees however that program ends.
type slot struct {
	path string
	lock *flock.Flock
}

// claim returns nil if another program holds the slot.
func claim(path string) (*slot, error) {
	s := &slot{path, flock.New(strings.TrimSuffix(path, extension) + ".lock")}
	if locked, err := s.lock.TryLock(); !locked {
		return nil, err
	}
	return s, nil
}

func newSlot(dir string) (*slot, error) {
	folder := filepath.Join(dir, unfinishedFolder)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	s, err := claim(filepath.Join(folder, time.Now().Format("2006-01-02-150405-")+rand.Text()[:6]+extension))
	if s == nil && err == nil {
		err = errors.New("another program holds the new file's lock")
	}
	return s, err
}

// slotPaths lists the unfinished games, the last played first.
func slotPaths(dir string) (paths []string) {
	folder := filepath.Join(dir, unfinishedFolder)
	entries, _ := os.ReadDir(folder) // no folder, no games
	changed := map[string]time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == extension {
			path := filepath.Join(folder, entry.Name())
			paths, changed[path] = append(paths, path), info.ModTime()
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return changed[b].Compare(changed[a]) })
	return paths
}

// read returns the slot's game, if it has one. A file that the reader has to
// guess at, or that stops short, is not whole: going on from it would write over the rest.
func (s *slot) read() (g Game, whole bool) {
	text, err := os.ReadFile(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return g, true // another program has just finished it
	}
	g, warnings, err := g.Load(s.path)
	// An unclear date is the one warning that saving a record does not mend.
	guessed := slices.ContainsFunc(warnings, func(w *record.Problem) bool { return w.Kind != "unclear-date" })
	return g, err == nil && !guessed && (g.Outcome().Over() || bytes.HasSuffix(bytes.TrimSpace(text), []byte("*")))
}

func (s *slot) empty() error {
	if err := os.Remove(s.path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// abandon moves the game to where it is no longer offered, and frees the slot.
// If that fails, the game stays where it is.
func (s *slot) abandon() {
	folder := filepath.Join(filepath.Dir(filepath.Dir(s.path)), abandonedFolder)
	if _, err := os.Stat(s.path); err == nil && os.MkdirAll(folder, 0o700) == nil {
		_ = os.Rename(s.path, filepath.Join(folder, filepath.Base(s.path)))
	}
	s.release()
}

func (s *slot) release() {
	_ = s.lock.Unlock()
	// While there is a game its lock file stays, or two programs could each lock their own.
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		_ = os.Remove(s.lock.Path())
	}
}
