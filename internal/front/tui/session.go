// Package tui plays oware in a terminal: on the full screen, or as a plain
// dialogue of lines. Both are front ends to one session, which runs the game.
package tui

import (
	"context"
	"errors"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/club/room"
	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

// DefaultComputer is the level that faces a person who names none.
const DefaultComputer = 3

// Computer is the part of the engine that a game needs.
type Computer interface {
	BestMove(context.Context, *oware.Game, engine.Level, uint64, engine.Limits) (oware.Move, error)
	Analyse(context.Context, *oware.Game, engine.Limits, func(engine.Analysis)) (engine.Analysis, error)
	AcceptsStop(context.Context, *oware.Game, oware.Side) bool
}

// Options describe the game to play.
type Options struct {
	Game home.Game
	// OfferUnfinished offers a game that an earlier run left, in place of Game.
	OfferUnfinished bool
	Tables          *home.Tables
	Keeper          *home.Keeper
	Computer        Computer
	Words           *locale.Catalogue
}

const hintNodes = 1_000_000

// refusal is the id of a message that says why something cannot be done now.
type refusal string

func (r refusal) Error() string { return string(r) }

// session is the flow of a game: who plays, undo, offers and endings.
type session struct {
	game     *oware.Game // changed only by change
	players  room.Seats
	seed     uint64
	computer Computer
	words    *locale.Catalogue
	tables   *home.Tables
	keeper   *home.Keeper
	source   *record.Record // what the game was opened from
	fresh    *home.Game     // the game to play if the unfinished one on show is declined
	unsaved  error          // why the last change could not be kept
	proposed bool           // one of two people has offered to stop
	declined bool           // the offer made in this position has been turned down
}

func newSession(o Options) *session {
	s := &session{computer: o.Computer, words: o.Words, keeper: o.Keeper, tables: o.Tables}
	if o.OfferUnfinished {
		s.offerUnfinished(o.Game)
	}
	if s.fresh == nil {
		s.take(o.Game)
	}
	return s
}

// change is the one way in which the game changes. An act works on a copy, so
// one that fails leaves nothing behind.
func (s *session) change(act func(*oware.Game) error) error {
	next := s.game.Clone()
	if err := act(next); err != nil {
		return err
	}
	if s.humans() == 0 && next.Rules() == oware.Traditional && next.Repeated() {
		_ = next.Agree() // fails only if the game is over already
	}
	s.game, s.proposed, s.declined = next, false, false
	s.keep()
	return nil
}

func (s *session) begin(game *oware.Game, players room.Seats) {
	s.game, s.players = game, players
	s.tables.For(game.Rules())                           // so that they are ready by the endgame
	_ = s.change(func(*oware.Game) error { return nil }) // fails only if the act does
}

// newGame starts from the opening position, with other luck than the last game's.
func (s *session) newGame(rules oware.Rules, players room.Seats) {
	if s.game.Len() > 0 {
		s.seed++
	}
	s.keeper.Next()
	s.source = nil
	s.begin(oware.NewGame(rules), players)
}

func (s *session) rematch() error {
	if !s.over() {
		return refusal("refusal.rematch")
	}
	s.newGame(s.game.Rules(), room.Seats{s.players[oware.North], s.players[oware.South]})
	return nil
}

func (s *session) over() bool       { return s.game.Outcome().Over() }
func (s *session) turn() oware.Side { return s.game.Position().Turn() }

// settled reports that the winner is known although play goes on.
func (s *session) settled() bool { return !s.over() && s.game.Outcome().Winner != "" }

func (s *session) humanToMove() bool    { return s.players.PersonToMove(s.game) }
func (s *session) computerToMove() bool { return s.players.ComputerToMove(s.game) }
func (s *session) humans() int          { return s.players.People() }
func (s *session) actor() oware.Side    { return s.players.Actor(s.game) }

// mayDecide returns nil if a person may resign or offer to stop.
func (s *session) mayDecide() error {
	switch {
	case s.over():
		return oware.ErrGameOver
	case s.humans() == 0:
		return refusal("refusal.watching")
	}
	return nil
}

// mayMove returns nil if it is a person's turn.
func (s *session) mayMove() error {
	if err := s.mayDecide(); err != nil || s.humanToMove() {
		return err
	}
	return refusal("refusal.turn")
}

// pitNamed reads a letter in either case, or a number, as one of the actor's pits.
func (s *session) pitNamed(name string) (oware.Pit, bool) {
	for _, first := range []byte("aA1") {
		if len(name) == 1 && name[0]-first < rowPits {
			return pitOf(s.actor(), int(name[0]-first)), true
		}
	}
	return 0, false
}

// play makes a person's move.
func (s *session) play(m oware.Move) error {
	if err := s.mayMove(); err != nil {
		return err
	}
	return s.sow(m)
}

func (s *session) sow(m oware.Move) error {
	return s.change(func(g *oware.Game) error { return g.Play(m) })
}

func (s *session) lastMove() oware.Account { return s.game.Account(s.game.Len() - 1) }

// undo goes back to a person's last turn.
func (s *session) undo() error {
	if s.humans() == 0 {
		return refusal("refusal.watching")
	}
	return s.change(func(g *oware.Game) error {
		if s.players.Undo(g) {
			return nil
		}
		return refusal("refusal.undo")
	})
}

func (s *session) resign() error {
	if err := s.mayDecide(); err != nil {
		return err
	}
	return s.change(func(g *oware.Game) error { return g.Resign(s.actor()) })
}

func (s *session) finish() error { return s.change((*oware.Game).Finish) }

// offerer returns the side whose offer to stop awaits an answer, if any.
func (s *session) offerer() (oware.Side, bool) {
	if s.proposed {
		return s.turn(), true
	}
	return s.turn().Other(), !s.declined && s.players.ComputerOffersToStop(s.game)
}

// answer accepts or declines the standing offer.
func (s *session) answer(accept bool) error {
	if _, offered := s.offerer(); !offered {
		return refusal("refusal.offer")
	}
	if accept {
		return s.change((*oware.Game).Agree)
	}
	s.proposed, s.declined = false, true
	return nil
}

// explain puts an error from any of the session's methods into words.
func (s *session) explain(err error) string {
	if illegal, ok := errors.AsType[*oware.IllegalMoveError](err); ok {
		return s.words.Illegal(illegal)
	}
	if id, ok := errors.AsType[refusal](err); ok {
		return s.words.T(string(id))
	}
	switch {
	case errors.Is(err, oware.ErrGameOver):
		return s.words.T("violation.game-over")
	case errors.Is(err, oware.ErrNoMajority):
		return s.words.T("refusal.finish")
	}
	return err.Error()
}

// circleNote tells of an offer to stop or of a repetition, if there is one.
func (s *session) circleNote() string {
	side, offered := s.offerer()
	offer := s.words.T("offer.made", locale.With{"Side": s.words.Side(side)})
	switch {
	case s.proposed:
		return offer
	case offered:
		return s.words.T("offer.repeated") + " " + offer
	case s.humanToMove() && s.game.Repeated() && !s.declined:
		return s.words.T("standing.repeated")
	}
	return ""
}

// playerName says who plays a side. It is empty for each of two people.
func (s *session) playerName(side oware.Side) string {
	switch {
	case s.players[side] != room.Person:
		return s.words.Computer(s.players[side])
	case s.humans() == 1:
		return s.words.T("player.you")
	}
	return ""
}

const rowPits = oware.Pits / 2

var sides = [2]oware.Side{oware.South, oware.North}

// pitOf returns a side's nth pit in sowing order.
func pitOf(side oware.Side, n int) oware.Pit { return oware.Pit(int(side)*rowPits + n) }
