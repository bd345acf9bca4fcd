package review

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

func TestTheBookDecidesAndChancesDoNotJumpWhereItEnds(t *testing.T) {
	near := func(a, b float64) bool { return math.Abs(a-b) < 0.001 }
	rng := rand.New(rand.NewPCG(4, 4))
	for range 30 {
		game := oware.NewGame(oware.Abapa)
		for firmBook(game) != nil {
			testkit.PlayRandomly(game, 1, rng)
		}
		testkit.PlayRandomly(game, 1, rng)
		r := reviewOf(t, game, Options{Nodes: 100})
		for n, m := range r.Moves {
			mover := m.Played[0].Side()
			before, after := forSouth(mover, r.Chances[n]), forSouth(mover, r.Chances[n+1])
			if !near(before-m.Loss, after) {
				t.Errorf("%v: move %d loses %v, but goes from %v to %v", game.Moves(), n+1, m.Loss, before, after)
			}
			if book := firmBook(r.Instead(n, nil)); book != nil && (!near(before, book[0].Score.Expected()) || m.Verdict != Best && m.Better[0] != book[0].Move) {
				t.Errorf("%v: before move %d the review has %v at %v, and the book %v", game.Moves(), n+1, m.Better[0], before, book)
			}
		}
	}
}

func TestAFirstMoveIsJudgedByTheBook(t *testing.T) {
	r := reviewOf(t, testkit.Game(t, oware.Traditional, "", "A"), Options{Nodes: 100})
	english, _ := locale.Load(locale.English)
	if math.Round(100*r.Chances[0]) != 50 || math.Round(100*r.Chances[1]) != 8 ||
		r.Moves[0].Verdict != Blunder || oware.Letters(r.Moves[0].Better[:4]) != "FfBc" {
		t.Errorf("chances %v: %+v", r.Chances, r.Moves[0])
	}
	if empty := reviewOf(t, oware.NewGame(oware.Abapa), Options{Nodes: 100}); empty.Chances[0] != r.Chances[0] {
		t.Errorf("a game with no moves starts from %v", empty.Chances)
	}
	awari := reviewOf(t, testkit.Game(t, oware.Awari, "", "A"), Options{Nodes: 100})
	if !strings.Contains(r.Method(english), "book") || strings.Contains(awari.Method(english), "book") {
		t.Errorf("with the book: %s\nwithout: %s", r.Method(english), awari.Method(english))
	}
}
