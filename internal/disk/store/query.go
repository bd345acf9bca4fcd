package store

import (
	"context"
	"database/sql"

	"example.com/oware/internal/app/saved"
)

// query reads every row before it returns, since there is one connection.
func query[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), text string, args ...any) (all []T, err error) {
	defer func() { err = s.diagnose(err) }()
	rows, err := s.db.QueryContext(ctx, text, args...)
	if err != nil {
		return nil, err
	}
	return scanAll(rows, scan)
}

func scanAll[T any](rows *sql.Rows, scan func(*sql.Rows) (T, error)) (all []T, _ error) {
	defer rows.Close()
	for rows.Next() {
		row, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

func scanOne[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

func one[T any](all []T, err error) (first T, _ error) {
	if err != nil {
		return first, err
	}
	if len(all) == 0 {
		return first, saved.ErrNotFound
	}
	return all[0], nil
}
