package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"

	"example.com/oware/internal/app/saved"
)

// A write is one statement that should change one row.
type write struct {
	query     string
	args      []any
	otherwise error // if it changes none

	done bool
	err  error
}

// A committer lets the writes that arrive during one commit share the next, so
// that a busy server waits for the disk once for many moves.
type committer struct {
	queueing sync.Mutex
	queue    []*write
	turn     sync.Mutex
}

// commit returns once a write is on the disk. Nothing cancels it: a caller that
// has gone must not leave a change half known.
func (s *Store) commit(otherwise error, query string, args ...any) error {
	w, c := &write{query: query, args: args, otherwise: otherwise}, &s.committer
	c.queueing.Lock()
	c.queue = append(c.queue, w)
	c.queueing.Unlock()

	c.turn.Lock()
	defer c.turn.Unlock()
	if !w.done {
		c.queueing.Lock()
		batch := c.queue
		c.queue = nil
		c.queueing.Unlock()
		err := s.diagnose(s.commitAll(batch))
		for _, w := range batch {
			if w.done = true; err != nil {
				w.err = fmt.Errorf("%w: %w", saved.ErrNotSaved, err)
			}
		}
	}
	return w.err
}

func (s *Store) commitAll(batch []*write) error {
	if err := s.checkFile(); err != nil {
		return err
	}
	ctx := context.Background()
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	statements := map[string]*sql.Stmt{}
	for _, w := range batch {
		if statements[w.query] == nil {
			statements[w.query], err = tx.PrepareContext(ctx, w.query)
		}
		var result sql.Result
		if err == nil {
			result, err = statements[w.query].ExecContext(ctx, w.args...)
		}
		if err != nil {
			return errors.Join(err, tx.Rollback())
		}
		if n, _ := result.RowsAffected(); n == 0 { // SQLite always knows the number
			w.err = w.otherwise
		}
	}
	return tx.Commit()
}
