package store

import (
	"context"
	"database/sql"
)

// A transaction keeps the database's first failure and does nothing after it, so its statements need no checks.
// That fails every write that shares it: what a user may get wrong must be asked first, or left to change.
type transaction struct {
	tx         *sql.Tx
	statements map[string]*sql.Stmt
	failure    error
}

func (t *transaction) prepare(query string) *sql.Stmt {
	if t.failure == nil && t.statements[query] == nil {
		t.statements[query], t.failure = t.tx.PrepareContext(context.Background(), query)
	}
	return t.statements[query]
}

// exec returns the number of rows changed.
func (t *transaction) exec(query string, args ...any) (changed int64) {
	statement := t.prepare(query)
	if t.failure != nil {
		return 0
	}
	var result sql.Result
	if result, t.failure = statement.ExecContext(context.Background(), args...); t.failure == nil {
		changed, _ = result.RowsAffected() // SQLite always knows the number
	}
	return changed
}

// change is exec for a statement that should change a row.
func (t *transaction) change(otherwise error, query string, args ...any) error {
	if t.exec(query, args...) == 0 {
		return otherwise
	}
	return nil
}

// read is query within a transaction.
func read[T any](t *transaction, scan func(*sql.Rows) (T, error), text string, args ...any) (all []T) {
	if statement := t.prepare(text); t.failure == nil {
		var rows *sql.Rows
		if rows, t.failure = statement.QueryContext(context.Background(), args...); t.failure == nil {
			all, t.failure = scanAll(rows, scan)
		}
	}
	return all
}
