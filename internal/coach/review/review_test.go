package review

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/testkit"
)

func reviewOf(t testing.TB, game *oware.Game, o Options) *Review {
	t.Helper()
	r, err := Of(t.Context(), game, o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func playedBy(t testing.TB, level engine.Level, seed uint64) *oware.Game {
	e, game := engine.New(engine.Options{}), oware.NewGame(oware.Abapa)
	for !game.Outcome().Over() {
		move, _ := e.BestMove(t.Context(), game, level, seed, engine.Limits{})
		testkit.Play(t, game, move)
	}
	return game
}

// plant plays the table's best moves but for one that changes the result, and returns which that is.
func plant(tables *endgame.Tables, seeds int, rng *rand.Rand) (game *oware.Game, planted int) {
	for planted = -1; planted < 0; {
		game = oware.NewGameFrom(testkit.RandomPosition(seeds-2*rng.IntN(2), rng), oware.Abapa)
		for due := rng.IntN(3); game.Len() < 4 && !game.Outcome().Over(); {
			moves, _ := tables.Moves(game.Position())
			result := func(m endgame.Move) int {
				score := m.Value.Score(game.Position())
				return max(-1, min(1, score[0]-score[1]))
			}
			choice := moves[0]
			if other := moves[rng.IntN(len(moves))]; game.Len() == due && result(other) != result(choice) {
				choice, planted = other, game.Len()
			}
			_ = game.Play(choice.Move) // the tables give legal moves
		}
	}
	return game, planted
}

// With OWARE_TEST_SEEDS=16 and -v, this gives the figures in the manual.
func TestPlantedBlundersAreFound(t *testing.T) {
	seeds, games, nodes := 8, 25, uint64(3000)
	if n, err := strconv.Atoi(os.Getenv("OWARE_TEST_SEEDS")); err == nil {
		seeds, games, nodes = n, 200, UsualNodes
	}
	dir := t.TempDir()
	if err := endgame.Build(t.Context(), dir, oware.Abapa, seeds, endgame.Options{}); err != nil {
		t.Fatal(err)
	}
	tables, _ := endgame.Open(dir, oware.Abapa, seeds)
	defer tables.Close()
	rng := rand.New(rand.NewPCG(1, 1))
	var found, best, blamed int
	for range games {
		game, planted := plant(tables, seeds, rng)
		for n, m := range reviewOf(t, game, Options{Nodes: nodes, Tables: tables}).Moves {
			switch serious := m.Verdict == Mistake || m.Verdict == Blunder; {
			case n == planted && serious:
				found++
			case n != planted && serious:
				best, blamed = best+1, blamed+1
			case n != planted && m.Verdict != Forced:
				best++
			}
		}
	}
	t.Logf("found %d of %d planted blunders, and blamed %d of %d best moves", found, games, blamed, best)
	if found < games*88/100 || blamed > best*5/100 {
		t.Fail()
	}
}

func TestASeedLeftCirclingDoesNotHideAMistake(t *testing.T) {
	dir := t.TempDir()
	testkit.Must(t, endgame.Build(t.Context(), dir, oware.Abapa, 10, endgame.Options{}))
	tables, _ := endgame.Open(dir, oware.Abapa, 10)
	defer tables.Close()
	// The tables give North the lead after d and after e, but only d wins a real game.
	game := testkit.Game(t, oware.Abapa, "0-0-1-0-0-2-0-3-0-1-1-2-20-18-N", "e")
	if m := reviewOf(t, game, Options{Nodes: UsualNodes, Tables: tables}).Moves[0]; m.Verdict != Blunder || m.Better[0].String() != "d" {
		t.Errorf("got %+v", m)
	}
}

func TestReviewsRepeat(t *testing.T) {
	game := playedBy(t, 2, 1)
	r := reviewOf(t, game, Options{Nodes: 300})
	if !reflect.DeepEqual(r, reviewOf(t, game, Options{Nodes: 300, Threads: 3})) {
		t.Error("three threads gave another review than one")
	}
	if len(r.Chances) != game.Len()+1 || (r.Chances[game.Len()] == 1) != game.Outcome().Winner.Is(oware.South) {
		t.Errorf("chances %v for a game that ended %+v", r.Chances, game.Outcome())
	}
}

func TestAReviewCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := Of(ctx, playedBy(t, 2, 1), Options{Nodes: 300, Progress: func(float64, *Found) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkReview(b *testing.B) {
	game := playedBy(b, 4, 3)
	for seed := uint64(4); game.Len() < 100; seed++ {
		game = playedBy(b, 4, seed)
	}
	for game.Len() > 100 {
		game.Undo()
	}
	for b.Loop() {
		reviewOf(b, game, Options{Nodes: UsualNodes, Threads: 1})
	}
}

func TestTheFirstFaultIsToldLongBeforeTheEnd(t *testing.T) {
	var early *Found
	doneThen := 1.0
	r, err := Of(t.Context(), testkit.Game(t, oware.Abapa, "", "DcBdDfFdDfCaFbEfAcFdAf"), Options{Nodes: 300, Progress: func(done float64, first *Found) {
		if early == nil {
			early, doneThen = first, done
		}
	}})
	testkit.Must(t, err)
	if n := slices.IndexFunc(r.Moves, func(m Move) bool { return m.Verdict.IsFault() }); early == nil || early.After != n || doneThen > 0.5 {
		t.Errorf("the first fault is after %d moves; %+v was told at %v", n, early, doneThen)
	}
}
