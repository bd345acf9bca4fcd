package saved

import (
	"context"
	"slices"
	"sync"
)

// Memory is a Store that lasts as long as the program. The zero value is empty.
type Memory struct {
	mu   sync.Mutex
	rows []Row // the last played last
}

func (m *Memory) find(holder, id string) int {
	return slices.IndexFunc(m.rows, func(row Row) bool { return row.ID == id && row.Owner == holder })
}

func (m *Memory) headings(holder string) (all []Heading) {
	for _, row := range slices.Backward(m.rows) {
		if row.Owner == holder {
			all = append(all, row.Heading)
		}
	}
	return all
}

// Create adds a row.
func (m *Memory) Create(row Row) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.headings(row.Owner)) >= MaxGames {
		return ErrFull
	} else if slices.ContainsFunc(m.rows, func(held Row) bool { return held.ID == row.ID }) {
		return ErrTaken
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

// Rows returns those of some rows that are there.
func (m *Memory) Rows(ctx context.Context, holder string, ids []string) (rows []Row, _ error) {
	for _, id := range ids {
		if row, err := m.Get(ctx, holder, id); err == nil {
			rows = append(rows, row)
		}
	}
	return rows, nil
}

// List lists rows.
func (m *Memory) List(_ context.Context, holder string, skip, count int) ([]Heading, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	all := m.headings(holder)
	all = all[min(skip, len(all)):]
	return all[:min(count, len(all))], nil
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
