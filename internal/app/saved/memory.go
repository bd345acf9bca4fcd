package saved

import (
	"context"
	"slices"
	"sync"
)

// Memory is a Store for games at one device that lasts as long as the program. The zero value is empty.
type Memory struct {
	mu   sync.Mutex
	rows []Row // the last played last
}

func (m *Memory) find(holder, id string) int {
	return slices.IndexFunc(m.rows, func(row Row) bool { return row.ID == id && row.Owner == holder })
}

func (m *Memory) idsOf(holder string) (ids []string) {
	for _, row := range slices.Backward(m.rows) {
		if row.Owner == holder {
			ids = append(ids, row.ID)
		}
	}
	return ids
}

// Create adds a row.
func (m *Memory) Create(row Row) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.idsOf(row.Owner)) >= MaxGames {
		return ErrFull
	}
	m.rows = append(m.rows, row)
	return nil
}

// Update replaces a row.
func (m *Memory) Update(row Row) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	i := m.find(row.Owner, row.ID)
	if i < 0 || m.rows[i].Revision != row.Revision-1 {
		return ErrStale
	}
	m.rows = append(slices.Delete(m.rows, i, i+1), row)
	return nil
}

// Get returns a row.
func (m *Memory) Get(_ context.Context, holder, id string) (Row, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if i := m.find(holder, id); i >= 0 {
		return m.rows[i], nil
	}
	return Row{}, ErrNotFound
}

// IDs lists rows.
func (m *Memory) IDs(_ context.Context, holder string, skip, count int) (ids []string, _ error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	ids = m.idsOf(holder)
	ids = ids[min(skip, len(ids)):]
	return ids[:min(count, len(ids))], nil
}

// Delete removes a row.
func (m *Memory) Delete(holder, id string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	i := m.find(holder, id)
	if i < 0 {
		return ErrNotFound
	}
	m.rows = slices.Delete(m.rows, i, i+1)
	return nil
}
