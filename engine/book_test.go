package engine_test

import (
	"slices"
	"testing"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/testkit"
)

func TestTheBookVariesAmongItsChosenMoves(t *testing.T) {
	lines := map[string]bool{}
	for seed := range uint64(40) {
		game := oware.NewGame(oware.Traditional)
		for known, ok := engine.ChooseFromBook(game, seed); ok; known, ok = engine.ChooseFromBook(game, seed) {
			again, _ := engine.ChooseFromBook(game, seed)
			all := engine.Book(game)
			if again != known || !known.Chosen || !slices.Contains(all, known) || len(all) != len(game.Legal()) {
				t.Fatalf("after %v: chose %+v and %+v of %+v", game.Moves(), again, known, all)
			}
			testkit.Play(t, game, known.Move)
		}
		lines[oware.Letters(game.Moves())] = true
	}
	if len(lines) < 5 {
		t.Errorf("40 seeds gave only %v", lines)
	}
}

func TestWhereTheBookIsSilent(t *testing.T) {
	agreed := oware.NewGame(oware.Abapa)
	testkit.Must(t, agreed.Agree())
	for _, game := range []*oware.Game{oware.NewGame(oware.Awari), agreed, testkit.Game(t, oware.Abapa, "1-0-0-0-0-3-1-2-1-0-4-0-18-18-S", "")} {
		if moves := engine.Book(game); moves != nil {
			t.Errorf("%v under %v: %v", game.Position(), game.Rules(), moves)
		}
	}
}
