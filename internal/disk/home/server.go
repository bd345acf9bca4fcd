package home

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"example.com/oware/internal/system/atomicfile"
)

// ServedError says that another Oware is serving a folder's games.
type ServedError struct{ URL string }

func (e *ServedError) Error() string {
	return fmt.Sprintf("another Oware is already serving these games, at %s", e.URL)
}

// ClaimGames makes this program the one server of a folder's games, since two
// would each run the same rooms and clocks. However it ends, the system frees the claim.
func ClaimGames(dir, url string) (release func(), err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	// Windows lets nobody read a locked file, so the address has its own.
	lock, address := flock.New(filepath.Join(dir, "server.lock")), filepath.Join(dir, "server.url")
	// On a file system with no locks, one server is better than none.
	if locked, err := lock.TryLock(); !locked && err == nil {
		return nil, whoServes(address)
	}
	release = func() { _ = errors.Join(os.Remove(address), lock.Close()) } // what is left does no harm
	if err := atomicfile.WriteBytes(address, []byte(url)); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// whoServes gives a server that has only just started the time to write its address.
func whoServes(address string) error {
	for range 50 {
		if url, err := os.ReadFile(address); err == nil {
			return &ServedError{string(url)}
		}
		time.Sleep(100 * time.Millisecond)
	}
	return errors.New("another Oware is already serving these games")
}
