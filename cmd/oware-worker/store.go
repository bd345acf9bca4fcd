//go:build js

package main

import (
	"context"

	"example.com/oware/internal/app/device"
	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
)

// games is the browser's database, in which every game is the device's.
type games struct{}

// write calls a function of the host's that says whether it made its change.
func write(otherwise error, function string, args ...any) error {
	done, err := await(function, args...)
	if err == nil && !done.Bool() {
		return otherwise
	}
	return err
}

func (games) Create(row saved.Row) error {
	if count, err := await("countGames"); err != nil {
		return err
	} else if count.Int() >= saved.MaxGames {
		return saved.ErrFull
	}
	return write(saved.ErrTaken, "createGame", text(row.Copy()), library.CardOf(row, play.Device).String())
}

func (games) Update(row saved.Row) error {
	return write(saved.ErrStale, "updateGame", text(row.Copy()), library.CardOf(row, play.Device).String())
}

func (games) Delete(_, id string) error { return write(saved.ErrNotFound, "deleteGame", id) }

func (games) Get(_ context.Context, _, id string) (saved.Row, error) {
	var game *saved.Copy
	if err := awaitJSON(&game, "getGame", id); err != nil {
		return saved.Row{}, err
	} else if game == nil {
		return saved.Row{}, saved.ErrNotFound
	}
	return game.Row(play.Device), nil
}

func (games) List(_ context.Context, _ string, skip, count int) (all []saved.Heading, err error) {
	err = awaitJSON(&all, "listGames", skip, count)
	return all, err
}

type links struct{}

func (links) Lock(ctx context.Context) (unlock func(), err error) {
	signal, done := signalOf(ctx)
	defer done()
	release, err := await("lock", signal)
	return func() { release.Invoke() }, err
}

func (links) All(context.Context) (all []device.Link, err error) {
	err = awaitJSON(&all, "allLinks")
	return all, err
}

func (links) Put(link device.Link) error {
	_, err := await("putLink", text(link))
	return err
}

func (links) Delete(id string) error {
	_, err := await("deleteLink", id)
	return err
}
