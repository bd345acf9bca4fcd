package engine_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/testkit"
)

func bestMove(t *testing.T, e *engine.Engine, game *oware.Game, level engine.Level, seed uint64) oware.Move {
	t.Helper()
	move, err := e.BestMove(t.Context(), game, level, seed, engine.Limits{Nodes: 20_000})
	if err != nil {
		t.Fatal(err)
	}
	return move
}

func TestLevelsDependOnTheSeedAlone(t *testing.T) {
	small, large := engine.New(engine.Options{HashMB: 1}), engine.New(engine.Options{Threads: 2})
	game := oware.NewGame(oware.Traditional)
	for level := engine.MinLevel; level < engine.MaxLevel; level++ {
		for seed := range uint64(3) {
			move := bestMove(t, small, game, level, seed)
			if other := bestMove(t, large, game, level, seed); other != move {
				t.Fatalf("level %d played both %v and %v in %v", level, move, other, game.Position())
			}
			testkit.Play(t, game, move)
		}
	}
}

// beginner takes the biggest harvest that a short sowing gives, and otherwise plays anything.
func beginner(game *oware.Game, rng *rand.Rand) oware.Move {
	legal := game.Legal()
	choice, most := legal[rng.IntN(len(legal))], 0
	for _, m := range legal {
		if a, _ := game.Preview(m); len(a.Sown) < oware.Pits && a.Harvested() > most {
			choice, most = m, a.Harvested()
		}
	}
	return choice
}

func TestABeginnerBeatsLevelOneButNotLevelFour(t *testing.T) {
	e, rng := engine.New(engine.Options{}), rand.New(rand.NewPCG(1, 1))
	wins := func(level engine.Level, games int) (won int) {
		for n := range games {
			game, side := oware.NewGame(oware.Abapa), oware.Side(n%2)
			for !game.Outcome().Over() {
				if game.Position().Turn() == side {
					testkit.Play(t, game, beginner(game, rng))
				} else {
					testkit.Play(t, game, bestMove(t, e, game, level, uint64(n)))
				}
			}
			if game.Outcome().Winner.Is(side) {
				won++
			}
		}
		return won
	}
	if won := wins(1, 200); won < 140 {
		t.Errorf("a beginner won only %d of 200 games against level 1", won)
	}
	if won := wins(4, 20); won > 4 {
		t.Errorf("a beginner won %d of 20 games against level 4", won)
	}
}

func TestPlaysForTheMarginOnceTheWinnerIsSettled(t *testing.T) {
	game := testkit.Game(t, oware.Traditional, "1-0-0-0-2-3-1-2-2-0-1-0-26-10-S", "")
	a, err := engine.New(engine.Options{}).Analyse(t.Context(), game, engine.Limits{Depth: 8}, nil)
	if err != nil {
		t.Fatal(err)
	}
	best := a.Lines[0]
	if margin, ok := best.Score.Margin(); best.Moves[0].String() != "F" || !ok || margin < 22 || best.Score.Expected() != 1 {
		t.Errorf("best is %v with a margin of %v, want F and its 8 seeds", best.Moves, margin)
	}
}

func TestScoresARepetitionByTheRuleSet(t *testing.T) {
	// F brings back the first position, with both seeds in North's row.
	for rules, want := range map[oware.Rules]float64{oware.Abapa: 0, oware.Traditional: 0, oware.Awari: 0.5, oware.PlayStrategy: 0.5} {
		game := testkit.Game(t, rules, "0-0-0-0-0-0-1-0-0-0-0-1-23-23-N", "fAaBbCcDdEe")
		a, err := engine.New(engine.Options{HashMB: 1}).Analyse(t.Context(), game, engine.Limits{Depth: 6}, nil)
		if err != nil || math.Abs(a.Lines[0].Score.Expected()-want) > 0.01 {
			t.Errorf("under %v: %+v, %v; want %v", rules, a.Lines, err, want)
		}
	}
}

func TestAcceptsStop(t *testing.T) {
	const circle, harvestInHand = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "0-0-0-0-0-1-2-0-0-1-0-0-22-22-S"
	e := engine.New(engine.Options{})
	for _, c := range []struct {
		rules    oware.Rules
		position string
		side     oware.Side
		want     bool
	}{
		{oware.Abapa, "", oware.South, false},
		{oware.Abapa, "", oware.North, false},
		{oware.Abapa, circle, oware.South, true},
		{oware.Traditional, circle, oware.North, true},
		{oware.Abapa, harvestInHand, oware.South, false},
		{oware.Abapa, harvestInHand, oware.North, true},
		{oware.Traditional, "0-0-0-0-0-1-2-0-0-1-0-0-30-14-S", oware.South, false},
		{oware.Traditional, "0-0-0-0-0-1-0-0-0-0-0-1-30-16-S", oware.South, true},
	} {
		if got := e.AcceptsStop(t.Context(), testkit.Game(t, c.rules, c.position, ""), c.side); got != c.want {
			t.Errorf("%v in %q under %v: got %v", c.side, c.position, c.rules, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	e, game := engine.New(engine.Options{}), oware.NewGame(oware.Abapa)
	if _, err := e.BestMove(t.Context(), game, 11, 0, engine.Limits{}); err == nil {
		t.Error("level 11 played")
	}
	if _, err := e.Analyse(t.Context(), game, engine.Limits{Moves: []oware.Move{6}}, nil); !errors.As(err, new(*oware.IllegalMoveError)) {
		t.Errorf("an illegal move to search: %v", err)
	}
	_ = game.Agree()
	if _, err := e.Analyse(t.Context(), game, engine.Limits{}, nil); !errors.Is(err, oware.ErrGameOver) {
		t.Errorf("a finished game: %v", err)
	}
}
