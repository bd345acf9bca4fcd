package office

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/bulletin"
	"example.com/oware/internal/club/director"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/club/tournament"
)

type tournamentStore interface {
	Tournaments(ctx context.Context, club string, skip, count int) ([]director.TournamentHeading, error)
	TournamentLogBefore(ctx context.Context, key director.Key, revision, count int) ([]string, error)
}

const (
	tournamentsRoute = "/api/clubs/{club}/tournaments"
	tournamentRoute  = tournamentsRoute + "/{tournament}"

	tournamentsPage = 30
	usualCount      = 50
	maxOrderBody    = 64 << 10 // a full field, entered or paired by hand
)

// ownEntries keeps a member from filling a log by coming and going. It is counted for each member.
var ownEntries = ration{each: pace{20, 10 * time.Second}, all: pace{10 * tournament.MaxEntrants, time.Second / 200}}

func (o *Office) tournamentOperations() []Operation {
	create := operation(o, Hosts, "createTournament", "POST "+tournamentsRoute, (*call).createTournament).creating()
	order := operation(o, Hosts, "orderTournament", "POST "+tournamentRoute+"/orders", (*call).orderTournament).creating()
	create.MaxBody, order.MaxBody = maxOrderBody, maxOrderBody
	return []Operation{
		create, order,
		operation(o, Readers, "listTournaments", "GET "+tournamentsRoute, (*call).listTournaments),
		operation(o, Readers, "getTournament", "GET "+tournamentRoute, (*call).getTournament),
		operation(o, Hosts, "deleteTournament", "DELETE "+tournamentRoute, (*call).deleteTournament),
		operation(o, Members, "setEntry", "POST "+tournamentRoute+"/entry", (*call).setEntry),
		operation(o, Hosts, "pairClass", "POST /api/clubs/{club}/class", (*call).pairClass).creating(),
		operation(o, Players, "awaitSummons", "GET /api/summons", (*call).awaitSummons),
	}
}

// InTournament is the part of a request that names a tournament.
type InTournament struct {
	InClub
	Tournament string `json:"tournament" in:"path"`
}

func (t InTournament) key() director.Key { return director.Key{Club: t.Club, ID: t.Tournament} }

// TournamentsRequest asks for a page of a club's tournaments.
type TournamentsRequest struct {
	InClub
	Skip int `json:"skip,omitempty" in:"query"`
}

// TournamentList has those that have not finished first, and the newest first.
type TournamentList struct {
	Tournaments []director.TournamentHeading `json:"tournaments"`
	More        bool                         `json:"more"`
}

// NewTournament is a tournament to be made, with any first entrants.
type NewTournament struct {
	InClub
	Settings tournament.Settings `json:"settings"`
	Members  []string            `json:"members,omitempty"`
}

// TournamentRequest asks how a tournament stands.
type TournamentRequest struct {
	InTournament
	// Round is whose games are wanted: absent for the last that was paired, or -1 for all.
	Round int `json:"round,omitempty" in:"query"`
	// Count is the most standings, and the most games of a round: 50 unless given.
	Count int `json:"count,omitempty" in:"query"`
}

// TournamentOrder is what a host does to a tournament.
type TournamentOrder struct {
	InTournament
	tournament.Order
}

// OwnEntry enters the caller, or withdraws them. In an arena that is a pause.
type OwnEntry struct {
	InTournament
	Playing bool `json:"playing"`
}

// ClassPairing has the settings for a new class, in case none is going on.
type ClassPairing struct {
	InClub
	Settings tournament.Settings `json:"settings"`
}

// SummonsRequest waits, for 20 seconds at most, until the caller's room is another than the known one.
type SummonsRequest struct {
	Known string `json:"known,omitempty" in:"query"`
}

// worded puts a tournament's refusal into words, with its people's names.
func (c *call) worded(ctx context.Context, err error) error {
	if errors.As(err, new(*director.DamagedError)) {
		c.Log.Error("cannot read a tournament", "error", err)
		return wire.Refusal{Code: wire.ErrDamaged.Code, Message: c.Words.T("tournament.damaged")}
	} else if !errors.As(err, new(*tournament.Problem)) {
		return err
	}
	roll, failure := c.office.Director.Roll(ctx, c.club.ID)
	return cmp.Or[error](failure, bulletin.Explain(err, roll, c.Words))
}

// read has something written of a tournament.
func read[T any](ctx context.Context, c *call, t InTournament, write func(bulletin.Writer) (T, error)) (written T, err error) {
	failure := c.office.Director.Look(ctx, t.key(), func(e *director.Event) { written, err = write(bulletin.Writer{Event: e, Words: c.Words}) })
	return written, cmp.Or(c.worded(ctx, failure), err)
}

func (c *call) listTournaments(ctx context.Context, request TournamentsRequest) (TournamentList, error) {
	found, err := c.office.Store.Tournaments(ctx, c.club.ID, request.Skip, tournamentsPage+1)
	page := append([]director.TournamentHeading{}, found[:min(len(found), tournamentsPage)]...)
	return TournamentList{page, len(found) > len(page)}, err
}

func (c *call) createTournament(ctx context.Context, request NewTournament) (wire.Created, error) {
	id, err := c.office.Director.Create(ctx, c.member, request.Settings, request.Members)
	return wire.Created{ID: id}, c.worded(ctx, err)
}

func (c *call) getTournament(ctx context.Context, request TournamentRequest) (bulletin.TournamentView, error) {
	scope := bulletin.Scope{Round: request.Round, Count: min(cmp.Or(max(request.Count, 0), usualCount), tournament.MaxEntrants)}
	if c.member.Belongs() {
		scope.Member = c.member.ID
	}
	if c.member.Role == membership.Host {
		scope.Here = c.office.Director.Here
	}
	return read(ctx, c, request.InTournament, func(w bulletin.Writer) (bulletin.TournamentView, error) { return w.View(scope), nil })
}

func (c *call) orderTournament(ctx context.Context, request TournamentOrder) (wire.Nothing, error) {
	return wire.Nothing{}, c.worded(ctx, c.office.Director.Obey(ctx, c.member, request.Tournament, request.Order))
}

func (c *call) deleteTournament(ctx context.Context, request InTournament) (wire.Nothing, error) {
	return wire.Nothing{}, c.office.Director.Delete(ctx, request.key())
}

func (c *call) setEntry(ctx context.Context, request OwnEntry) (wire.Nothing, error) {
	if !c.office.ownEntries.spend(ownEntries, c.member.ID, time.Now(), 1, func() int { return 1 }) {
		return wire.Nothing{}, wire.ErrTooFast
	}
	return wire.Nothing{}, c.worded(ctx, c.office.Director.SetEntry(ctx, c.member, request.Tournament, request.Playing))
}

func (c *call) pairClass(ctx context.Context, request ClassPairing) (wire.Created, error) {
	id, err := c.office.Director.PairClass(ctx, c.member, request.Settings)
	return wire.Created{ID: id}, c.worded(ctx, err)
}

func (c *call) awaitSummons(ctx context.Context, request SummonsRequest) (director.Summons, error) {
	return c.office.Director.Await(ctx, c.Holder, request.Known), nil
}
