package tui

import (
	"context"
	"errors"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/locale"
)

// An errand is work for the engine, and may run in any goroutine. Its reply
// goes to session.receive, unless the game has changed meanwhile.
type errand func(context.Context) reply

type replyKind int

const (
	moved replyKind = iota
	hinted
	answered
)

type reply struct {
	kind   replyKind
	action play.Action // if the game is to change
	hint   oware.Move
	said   string
	err    error
}

// keyboard is the only visitor that the engines have here.
const keyboard = "keyboard"

// think asks for the move of the computer whose turn it is.
func (s *session) think() errand {
	game := s.game
	return func(ctx context.Context) reply {
		move, _, err := game.Reply(ctx, s.thinker.For(keyboard))
		return reply{kind: moved, action: move, err: err}
	}
}

func (s *session) hint() (errand, error) {
	game := s.game
	if err := s.mayDecide(); err != nil {
		return nil, err
	} else if !game.PersonToMove() {
		return nil, play.ErrNotYourTurn
	}
	return func(ctx context.Context) reply {
		hint, err := s.thinker.For(keyboard).Hint(ctx, game.Game, s.words)
		return reply{kind: hinted, hint: hint.Move, said: hint.Reason + " " + hint.Text, err: err}
	}, nil
}

// stop accepts the standing offer, or else makes one. There is an errand only
// if the computer has to weigh it.
func (s *session) stop() (errand, error) {
	game := s.game
	if err := s.mayDecide(); err != nil {
		return nil, err
	} else if game.Offer != nil {
		return nil, s.answer(true)
	}
	propose := func(ctx context.Context) reply {
		offer, err := game.Propose(ctx, s.thinker.For(keyboard), game.Actor(), play.Stop)
		if errors.Is(err, play.ErrDeclined) {
			return reply{kind: answered, said: s.words.T("offer.declined", locale.With{"Side": s.words.Side(game.Actor().Other())})}
		}
		return reply{kind: answered, action: offer, err: err}
	}
	if game.People() == 2 {
		return nil, s.receive(propose(context.Background()))
	}
	return propose, nil
}

// receive makes the change that a reply brings, if any.
func (s *session) receive(r reply) error {
	if r.err != nil || r.action == nil {
		return r.err
	}
	return s.change(r.action)
}
