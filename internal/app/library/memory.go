package library

import (
	"context"
	"strconv"
	"strings"
	"sync"

	"example.com/oware/internal/app/saved"
)

// Memory is a Store that lasts as long as the program. The zero value is empty.
type Memory struct {
	mu      sync.Mutex
	changes int
	held    map[[2]string]Change // by holder and ID
}

// CardsVersion counts everybody's changes.
func (m *Memory) CardsVersion(context.Context, string) (string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return strconv.Itoa(m.changes), nil
}

// Cards gives a holder's cards.
func (m *Memory) Cards(_ context.Context, holder string) (string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var lines []string
	for key, change := range m.held {
		if key[0] == holder {
			lines = append(lines, change.Card)
		}
	}
	return strings.Join(lines, "\n"), nil
}

// Entries gives some entries.
func (m *Memory) Entries(_ context.Context, holder string, ids []string) (found []Entry, _ error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, id := range ids {
		if change, ok := m.held[[2]string{holder, id}]; ok {
			found = append(found, change.Entry)
		}
	}
	return found, nil
}

// PutEntries stores entries.
func (m *Memory) PutEntries(holder string, changes []Change) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, change := range changes {
		if m.held[[2]string{holder, change.Entry.ID}].Mark != change.Replaces {
			return saved.ErrStale
		}
	}
	if m.changes++; m.held == nil {
		m.held = map[[2]string]Change{}
	}
	for _, change := range changes {
		m.held[[2]string{holder, change.Entry.ID}] = change
	}
	return nil
}
