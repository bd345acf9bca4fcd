package tui

import (
	"context"
	"errors"
	"testing"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

const (
	opening = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"
	// In circle, two seeds chase each other by forced moves, and repeat after twelve.
	circle = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"
	// In decided, South has 25 seeds and play can go on.
	decided = "1-1-1-1-1-1-1-1-1-1-1-1-25-11-S"
)

var (
	asSouth   = play.Levels{play.Person, 1}
	asNorth   = play.Levels{1, play.Person}
	people    = play.Levels{play.Person, play.Person}
	computers = play.Levels{1, 1}
)

// firstMover plays the first legal move, and hints at the last.
type firstMover struct{ accepts bool }

func (firstMover) BestMove(_ context.Context, g *oware.Game, _ engine.Level, _ uint64, _ engine.Limits) (oware.Move, error) {
	return g.Legal()[0], nil
}

func (firstMover) Analyse(_ context.Context, g *oware.Game, _ engine.Limits, _ func(engine.Analysis)) (engine.Analysis, error) {
	legal := g.Legal()
	return engine.Analysis{Lines: []engine.Line{{Moves: legal[len(legal)-1:]}}}, nil
}

func (f firstMover) AcceptsStop(context.Context, *oware.Game, oware.Side) bool { return f.accepts }

func (f firstMover) thinker() *think.Thinker {
	return think.New(think.Options{NewEngine: func() think.Engine { return f }})
}

func options(t testing.TB, lang locale.Language, position string, players play.Levels) Options {
	t.Helper()
	words, err := locale.Load(lang)
	testkit.Must(t, err)
	start, err := oware.ParsePosition(position)
	testkit.Must(t, err)
	t.Setenv("OWARE_HOME", t.TempDir())
	game := home.Game{Game: oware.NewGameFrom(start, oware.Traditional), Levels: players}
	keeper := home.NewKeeper("")
	t.Cleanup(keeper.Close)
	return Options{Game: game, Keeper: keeper, Thinker: firstMover{}.thinker(), Words: words}
}

// advance plays the first legal move so many times, whoever is to move.
func advance(t *testing.T, s *session, moves int) {
	t.Helper()
	for range moves {
		testkit.Must(t, s.change(play.Move(s.game.Turn(), s.game.Legal()[0])))
	}
}

func TestUndoGoesBackToAPersonsTurn(t *testing.T) {
	for _, tc := range []struct {
		name        string
		players     play.Levels
		moves, want int
		resign      bool
		err         error
	}{
		{name: "after the reply", players: asSouth, moves: 4, want: 2},
		{name: "before the reply", players: asSouth, moves: 3, want: 2},
		{name: "two people", players: people, moves: 4, want: 3},
		{name: "a resignation", players: asSouth, moves: 4, want: 4, resign: true},
		{name: "a resignation before any turn", players: asNorth, resign: true},
		{name: "only the computer has moved", players: asNorth, moves: 1, want: 1, err: play.ErrNothingToUndo},
		{name: "two computers", players: computers, moves: 2, want: 2, err: refusal("refusal.watching")},
	} {
		s := newSession(options(t, locale.English, opening, tc.players))
		advance(t, s, tc.moves)
		if tc.resign {
			testkit.Must(t, s.resign())
		}
		if err := s.undo(); !errors.Is(err, tc.err) || s.game.Len() != tc.want || s.game.Over() {
			t.Errorf("%s: %d moves left, over %v, error %v", tc.name, s.game.Len(), s.game.Over(), err)
		}
	}
}

func TestAPersonResignsEvenOnTheComputersTurn(t *testing.T) {
	s := newSession(options(t, locale.English, opening, asNorth))
	testkit.Must(t, s.resign())
	if got := s.game.Outcome().Winner; got != oware.SouthWins {
		t.Errorf("the winner is %s", got)
	}
}

func TestTheComputerOffersOnceInACircle(t *testing.T) {
	for players, want := range map[play.Levels]int{asSouth: 12, asNorth: 13} {
		s := newSession(options(t, locale.English, circle, players))
		for s.game.Len() < 80 {
			if _, offered := s.offerer(); offered != (s.game.Len() == want) {
				t.Errorf("%v: after %d moves, offered is %v", players, s.game.Len(), offered)
			}
			advance(t, s, 1)
		}
	}
}

func TestTwoComputersAgreeAtTheFirstRepetition(t *testing.T) {
	s := newSession(options(t, locale.English, circle, computers))
	advance(t, s, 12)
	if o := s.game.Outcome(); o.Ending != oware.Agreement || o.Score != [2]int{24, 24} {
		t.Errorf("got %+v", o)
	}
}

func TestTheComputerAnswersAnOffer(t *testing.T) {
	for _, accepts := range []bool{true, false} {
		s := newSession(options(t, locale.English, opening, asSouth))
		s.thinker = firstMover{accepts}.thinker()
		work, err := s.stop()
		testkit.Must(t, err)
		r := work(t.Context())
		err = s.receive(r)
		if err != nil || s.game.Over() != accepts || (r.said == "") != accepts {
			t.Errorf("accepts %v: over %v, said %q, error %v", accepts, s.game.Over(), r.said, err)
		}
	}
}
