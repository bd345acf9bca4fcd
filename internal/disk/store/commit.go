package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"

	"example.com/oware/internal/app/saved"
)

// A write is stored whole or not at all.
type write struct {
	run  func(*transaction) error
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

// commit stores one statement, which should change a row.
func (s *Store) commit(otherwise error, query string, args ...any) error {
	return s.submit(func(tx *transaction) error { return tx.change(otherwise, query, args...) })
}

// transact stores all that a function does, unless it returns an error. The function must not call the Store.
func (s *Store) transact(run func(*transaction) error) error {
	return s.submit(func(tx *transaction) error {
		tx.exec("SAVEPOINT write")
		err := run(tx)
		if err != nil {
			tx.exec("ROLLBACK TO write")
		}
		tx.exec("RELEASE write")
		return err
	})
}

// submit returns once a write is on the disk. Nothing cancels it: a caller that
// has gone must not leave a change half known.
func (s *Store) submit(run func(*transaction) error) error {
	w, c := &write{run: run}, &s.committer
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
	begun, err := s.db.BeginTx(context.Background(), nil)
	if err != nil {
		return err
	}
	tx := &transaction{tx: begun, statements: map[string]*sql.Stmt{}}
	for _, w := range batch {
		if w.err = w.run(tx); tx.failure != nil {
			return errors.Join(tx.failure, begun.Rollback())
		}
	}
	return begun.Commit()
}
