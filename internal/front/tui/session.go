// Package tui plays oware in a terminal: on the full screen, or as a plain
// dialogue of lines. Both are front ends to one session, which gives package play its words.
package tui

import (
	"errors"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

// DefaultComputer is the level that faces a person who names none.
const DefaultComputer = 3

// Options describe the game to play.
type Options struct {
	Game home.Game
	// OfferUnfinished offers a game that an earlier run left, in place of Game.
	OfferUnfinished bool
	// Typed says that a person types the dialogue's lines. A script is not asked to confirm its commands.
	Typed   bool
	Keeper  *home.Keeper
	Thinker *think.Thinker
	Tables  *home.Tables // the Thinker's, for news of damage; it may be nil
	Words   *locale.Catalogue
}

// refusal is the id of a message that says why something cannot be done now.
type refusal string

func (r refusal) Error() string { return string(r) }

// session is the game in hand, as one keyboard plays it.
type session struct {
	game     play.Game // changed only by change
	thinker  *think.Thinker
	words    *locale.Catalogue
	keeper   *home.Keeper
	source   *record.Record // what the game was opened from
	fresh    *home.Game     // the game to play if the unfinished one on show is declined
	unsaved  error          // why the last change could not be kept
	damage   damage
	declined bool // the last change turned down an offer, so the circle needs no more words
}

func newSession(o Options) *session {
	s := &session{thinker: o.Thinker, words: o.Words, keeper: o.Keeper, damage: damage{tables: o.Tables}}
	if o.OfferUnfinished {
		s.offerUnfinished(o.Game)
	}
	if s.fresh == nil {
		s.take(o.Game)
	}
	return s
}

// change is the one way in which the game changes. Actions work on a copy, so
// one that fails leaves nothing behind, and an errand's game stays as it was.
func (s *session) change(actions ...play.Action) error {
	next, err := s.game.Apply(0, actions...)
	if err == nil {
		s.game, s.declined = next, false
		s.keep()
	}
	return err
}

func (s *session) begin(game play.Game) {
	s.game = game
	s.thinker.Prepare(game.Rules())
	_ = s.change() // fails only if an action does
}

// nextSeed gives a new game other luck than the last one's.
func (s *session) nextSeed() uint64 { return s.game.Seed + uint64(min(s.game.Len(), 1)) }

// newGame begins a game that is saved apart from the last.
func (s *session) newGame(game play.Game) {
	s.keeper.Next()
	s.source = nil
	s.begin(game)
}

func (s *session) rematch() error {
	if !s.game.Over() {
		return play.ErrNotOver
	}
	s.newGame(s.game.Next(s.nextSeed()))
	return nil
}

// mayDecide returns nil if a person may act.
func (s *session) mayDecide() error {
	switch {
	case s.game.Over():
		return oware.ErrGameOver
	case s.game.People() == 0:
		return refusal("refusal.watching")
	}
	return nil
}

// pitNamed reads a letter in either case, or a number, as one of the actor's pits.
func (s *session) pitNamed(name string) (oware.Pit, bool) {
	for _, first := range []byte("aA1") {
		if len(name) == 1 && name[0]-first < rowPits {
			return pitOf(s.game.Actor(), int(name[0]-first)), true
		}
	}
	return 0, false
}

// sow makes a person's move.
func (s *session) sow(m oware.Move) error {
	if err := s.mayDecide(); err != nil {
		return err
	}
	return s.change(play.Move(s.game.Actor(), m))
}

func (s *session) lastMove() oware.Account { return s.game.Account(s.game.Len() - 1) }

// undo goes back to a person's last turn.
func (s *session) undo() error {
	if s.game.People() == 0 {
		return refusal("refusal.watching")
	}
	return s.change(play.Undo)
}

func (s *session) resign() error {
	if err := s.mayDecide(); err != nil {
		return err
	}
	return s.change(play.Resign(s.game.Actor()))
}

func (s *session) finish() error { return s.change(play.Finish) }

// offerer returns the side whose offer to stop awaits an answer, if any.
func (s *session) offerer() (oware.Side, bool) {
	if s.game.Offer == nil {
		return 0, false
	}
	return s.game.Offer.By, true
}

// proposed reports that one of two people has offered to stop.
func (s *session) proposed() bool { return s.game.Offer != nil && s.game.People() == 2 }

// answer accepts or declines the standing offer.
func (s *session) answer(accept bool) error {
	if side, _ := s.offerer(); accept {
		return s.change(play.Accept(side.Other(), play.Stop))
	}
	err := s.change(play.Decline(play.Stop))
	s.declined = s.declined || err == nil
	return err
}

var refusals = map[error]string{
	oware.ErrGameOver:     "violation.game-over",
	oware.ErrNoMajority:   "refusal.finish",
	play.ErrNotYourTurn:   "refusal.turn",
	play.ErrNothingToUndo: "refusal.undo",
	play.ErrNoOffer:       "refusal.offer",
	play.ErrNotOver:       "refusal.rematch",
}

// explain puts an error from any of the session's methods into words.
func (s *session) explain(err error) string {
	if errors.As(err, new(*record.Problem)) {
		return s.words.FileError(err)
	}
	if illegal, ok := errors.AsType[*oware.IllegalMoveError](err); ok {
		return s.words.Illegal(illegal)
	}
	if id, ok := errors.AsType[refusal](err); ok {
		return s.words.T(string(id))
	}
	for cause, id := range refusals {
		if errors.Is(err, cause) {
			return s.words.T(id)
		}
	}
	return err.Error()
}

// circleNote tells of an offer to stop or of a repetition, if there is one.
func (s *session) circleNote() string {
	side, offered := s.offerer()
	offer := s.words.T("offer.made", locale.With{"Side": s.words.Side(side)})
	switch {
	case s.proposed():
		return offer
	case offered:
		return s.words.T("offer.repeated") + " " + offer
	case s.game.PersonToMove() && s.game.Repeated() && !s.declined:
		return s.words.T("standing.repeated")
	}
	return ""
}

// playerName says who plays a side. It is empty for each of two people.
func (s *session) playerName(side oware.Side) string {
	switch {
	case s.game.IsComputer(side):
		return s.words.Computer(s.game.Seats[side].Level)
	case s.game.People() == 1:
		return s.words.T("player.you")
	}
	return ""
}

const rowPits = oware.Pits / 2

var sides = [2]oware.Side{oware.South, oware.North}

// pitOf returns a side's nth pit in sowing order.
func pitOf(side oware.Side, n int) oware.Pit { return oware.Pit(int(side)*rowPits + n) }
