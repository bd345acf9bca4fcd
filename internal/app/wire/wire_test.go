package wire

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/testkit"
)

func TestGatheringAddsUp(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 500 {
		game := testkit.PlayRandomly(oware.NewGameFrom(testkit.RandomPosition(2+rng.IntN(6), rng), oware.AllRules()[i%len(oware.AllRules())]), 200, rng)
		_ = game.Agree() // unless it is over
		left, score := NewPosition(game.Position()).Pits, game.Position().Stores()
		for _, h := range newGathering(game.Position(), game.Outcome()) {
			if left[h.Pit] -= h.Seeds; left[h.Pit] < 0 {
				t.Fatalf("%v: too many seeds from pit %d", game.Position(), h.Pit)
			}
			score[h.To] += h.Seeds
		}
		if score != game.Outcome().Score {
			t.Fatalf("%v: gathered to %v, want %+v", game.Position(), score, game.Outcome())
		}
	}
}

func TestAnEvaluationCarriesWhatIsKnownOfEachMove(t *testing.T) {
	evaluate := func(game *oware.Game, tables *endgame.Tables) []ScoredLine {
		found, err := engine.New(engine.Options{HashMB: 1}).Analyse(t.Context(), game, engine.Limits{Nodes: 100_000, Tables: tables}, nil)
		testkit.Must(t, err)
		return NewEvaluation(game, think.Evaluation{Lines: think.Annotate(game, found.Lines, tables)}).Lines
	}
	best := 1.0
	for _, line := range evaluate(oware.NewGame(oware.Abapa), nil) {
		if _, err := (LineSpec{Moves: line.Moves}).Game(); err != nil || line.Chances <= 0 || line.Chances > best || line.Table != nil || line.Book == nil {
			t.Errorf("line %+v: %v", line, err)
		}
		best = line.Chances
	}
	winning := evaluate(testkit.Game(t, oware.Abapa, "2-2-1-0-0-2-2-2-0-0-0-2-19-16-S", ""), nil)[0]
	if winning.Moves != "F" || !slices.Equal(winning.Harvests, []int{6}) {
		t.Errorf("F takes six seeds: %+v", winning)
	}
	settled := evaluate(testkit.Game(t, oware.Traditional, "2-2-2-2-2-2-2-2-2-2-1-1-26-0-S", ""), nil)[0]
	if settled.Margin == nil || *settled.Margin < 4 || settled.Chances != 1 || settled.Book != nil {
		t.Errorf("with 26 seeds: %+v", settled)
	}

	dir := t.TempDir()
	testkit.Must(t, endgame.Build(t.Context(), dir, oware.Abapa, 5, endgame.Options{Threads: 1}))
	tables, err := endgame.Open(dir, oware.Abapa, 5)
	testkit.Must(t, err)
	defer tables.Close()
	game := testkit.Game(t, oware.Abapa, "1-0-1-0-0-1-1-0-0-1-0-0-21-22-S", "")
	known, _ := tables.Moves(game.Position())
	for _, line := range evaluate(game, tables) {
		m := known[slices.IndexFunc(known, func(m endgame.Move) bool { return int(m.Move) == line.Pit })]
		if line.Table == nil || *line.Table != (TableEntry{int(m.Value), m.Value.Score(game.Position())}) {
			t.Errorf("%+v is not among %v", line, known)
		}
	}
}
