// Package office is the table of what players, members and hosts can ask of a server. It adds to package api's,
// which a phone also runs, and like that it has no HTTP or database below it.
package office

import (
	"context"
	"slices"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/club/director"
	"example.com/oware/internal/club/room"
)

// Office is what the operations work with.
type Office struct {
	Store    Store
	Hall     *room.Hall
	Director *director.Director
	Door     Door // nil where the network is in already, or comes through a proxy

	wrongCodes, newMembers, ownEntries allowance
}

// Store is where players, clubs and ratings are kept.
type Store interface {
	accessStore
	clubStore
	memberStore
	joiningStore
	placeStore
	playerStore
	signInStore
	progressStore
	eraseStore
	tournamentStore
	ratingStore
}

// An Operation is a row of the table, with who may ask for it.
type Operation struct {
	api.Operation
	Access Access
}

// Operations is the table. A nil office gives one that can be read but not run.
func (o *Office) Operations() []Operation {
	return slices.Concat(
		o.clubOperations(),
		o.memberOperations(),
		o.joiningOperations(),
		o.rosterOperations(),
		o.placeOperations(),
		o.classOperations(),
		o.tournamentOperations(),
		o.bulletinOperations(),
		o.ratingOperations(),
		o.playerOperations(),
		o.signInOperations(),
		o.progressOperations(),
		o.phoneOperations(),
	)
}

// AllOperations is everything that a server can be asked, to be read.
func AllOperations() []api.Operation {
	all := slices.Clone(api.Operations)
	for _, op := range (*Office)(nil).Operations() {
		all = append(all, op.Operation)
	}
	return all
}

// operation makes a row that checks its caller before it runs. A route for a club has {club} in it.
func operation[Request, Answer any](o *Office, access Access, name, route string, run func(*call, context.Context, Request) (Answer, error)) Operation {
	op := api.Value(name, route, func(outer *api.Call, ctx context.Context, request Request) (none Answer, _ error) {
		c := &call{Call: outer, office: o}
		if err := c.admit(ctx, access); err != nil {
			return none, err
		}
		return run(c, ctx, request)
	})
	op.Served = true
	return Operation{op, access}
}

func (op Operation) creating() Operation { op.Creates = true; return op }
