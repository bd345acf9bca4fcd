package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/oware"
	"example.com/oware/endgame"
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

// Whatever its row says, a set that is given Abapa's book or tables must move as Abapa does.
func TestTheBookAndTablesServeOnlySetsWithTheirMoves(t *testing.T) {
	dir := t.TempDir()
	testkit.Must(t, endgame.Build(t.Context(), dir, oware.Abapa, 2, endgame.Options{}))
	tables, err := endgame.Open(dir, oware.Abapa, 2)
	testkit.Must(t, err)
	defer tables.Close()
	replies := func(p oware.Position, rules oware.Rules) (next []oware.Position) {
		for _, m := range oware.NewGameFrom(p, rules).Legal() {
			game := oware.NewGameFrom(p, rules)
			testkit.Must(t, game.Play(m))
			next = append(next, game.Position())
		}
		return next
	}
	for _, rules := range oware.AllRules() {
		same, rng := true, rand.New(rand.NewPCG(1, 2))
		for range 5000 {
			if p := testkit.RandomPosition(2+rng.IntN(20), rng); !oware.NewGameFrom(p, oware.Abapa).Outcome().Over() {
				same = same && slices.Equal(replies(p, rules), replies(p, oware.Abapa))
			}
		}
		if inBook, inTables := engine.Book(oware.NewGame(rules)) != nil, tables.Seeds(rules) >= 0; inBook != same || inTables != same {
			t.Errorf("%v: Abapa's moves %v, its book %v, its tables %v", rules, same, inBook, inTables)
		}
	}
}
