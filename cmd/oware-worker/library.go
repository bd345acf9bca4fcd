//go:build js

package main

import (
	"context"

	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/saved"
)

// entries is the library in the browser's database, which has the cards of played games too.
type entries struct{}

func awaitText(function string) (string, error) {
	result, err := await(function)
	return result.String(), err
}

func (entries) CardsVersion(context.Context, string) (string, error) {
	return awaitText("cardsVersion")
}

func (entries) Cards(context.Context, string) (string, error) { return awaitText("allCards") }

func (entries) Entries(_ context.Context, _ string, ids []string) (found []library.Entry, err error) {
	err = awaitJSON(&found, "getEntries", text(ids))
	return found, err
}

func (entries) PutEntries(_ string, changes []library.Change) error {
	return write(saved.ErrStale, "putEntries", text(changes))
}
