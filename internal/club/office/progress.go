package office

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"strings"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/player"
)

// The most that a player's progress may hold. With every puzzle tried it is under half of that.
const (
	maxProgressBytes = 256 << 10
	maxProgressKeys  = 32
)

var progressKey = regexp.MustCompile(`^oware\.[a-z.-]{1,40}\.v[0-9]{1,3}$`)

type progressStore interface {
	Progress(ctx context.Context, players []string) (map[string]player.Progress, error)
	SaveProgress(player string, changed player.Progress) (revision int64, _ error)
}

func (o *Office) progressOperations() []Operation {
	sync := operation(o, Players, "syncProgress", "POST /api/me/progress", (*call).syncProgress)
	sync.MaxBody = 2 * maxProgressBytes // its quotes are escaped
	return []Operation{sync}
}

// ProgressChange is what a device has to add to the revision that it last saw.
type ProgressChange struct {
	Revision   int64             `json:"revision"`
	Remembered map[string]string `json:"remembered"` // JSON objects, by their keys in local storage
}

// ProgressNews is the server's revision.
type ProgressNews struct {
	Revision int64 `json:"revision"`
	// Behind says that the change was for another revision and was not stored. The device merges Remembered, and asks again.
	Behind     bool              `json:"behind"`
	Remembered map[string]string `json:"remembered,omitempty"`
}

func (c *call) syncProgress(ctx context.Context, change ProgressChange) (ProgressNews, error) {
	for key, value := range change.Remembered {
		if !progressKey.MatchString(key) || !strings.HasPrefix(value, "{") || !json.Valid([]byte(value)) {
			return ProgressNews{}, wire.ErrBadRequest
		}
	}
	all, err := c.office.Store.Progress(ctx, []string{c.Holder})
	held := all[c.Holder]
	if err != nil || held.Revision != change.Revision {
		return ProgressNews{held.Revision, true, held.Remembered}, err
	} else if len(change.Remembered) == 0 {
		return ProgressNews{Revision: held.Revision}, nil
	}
	next, size := player.Progress{Revision: held.Revision, Remembered: map[string]string{}}, 0
	maps.Copy(next.Remembered, held.Remembered)
	maps.Copy(next.Remembered, change.Remembered)
	for _, value := range next.Remembered {
		size += len(value)
	}
	if size > maxProgressBytes || len(next.Remembered) > maxProgressKeys {
		return ProgressNews{}, wire.ErrTooLarge
	}
	revision, err := c.office.Store.SaveProgress(c.Holder, next)
	if errors.Is(err, saved.ErrStale) { // another device has just come first, which the next request finds
		return ProgressNews{held.Revision, true, held.Remembered}, nil
	}
	return ProgressNews{Revision: revision}, err
}
