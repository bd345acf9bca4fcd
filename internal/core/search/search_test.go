package search

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/testkit"
)

func newSearcher(threads int) *Searcher { return New(nnet.Embedded(), 1<<20, threads) }

// Every move's verdict in the search, ended or not and for whom, must be Game's.
func TestEndingsAgreeWithGame(t *testing.T) {
	rng, s := rand.New(rand.NewPCG(1, 1)), newSearcher(1)
	met := map[oware.Ending]int{}
	for i := range 1500 {
		game := oware.NewGameFrom(testkit.RandomPosition(2+rng.IntN(7), rng), oware.AllRules()[i%len(oware.AllRules())])
		for ; !game.Outcome().Over() && game.Len() < 80 && !game.Repeated(); testkit.PlayRandomly(game, 1, rng) {
			objective := ObjectiveOf(game)
			for _, line := range s.Search(t.Context(), game, objective, Limits{Depth: 1}, nil).Lines {
				move := line.Moves[0]
				testkit.Play(t, game, move)
				if game.Rules() == oware.Traditional && game.Repeated() {
					_ = game.Agree()
				}
				o := game.Outcome()
				met[o.Ending]++
				lead := o.Score[move.Side()] - o.Score[move.Side().Other()]
				sign := max(-1, min(1, lead))
				win := Win
				if o.Ending == oware.Agreement {
					win = agreedWin + 1
				}
				switch {
				case objective == Margin && o.Over() && line.Score != lead*Seed+sign*(haste-1),
					objective == Outcome && o.Winner != "" && line.Score != sign*(win-1),
					o.Winner == "" && isEnd(line.Score):
					t.Fatalf("%v from %v under %v: scored %d, but the game stands %+v", game.Moves(), game.PositionAt(0), game.Rules(), line.Score, o)
				}
				for n := game.Len(); game.Len() == n; {
					game.Undo()
				}
			}
		}
	}
	for _, ending := range []oware.Ending{oware.Majority, oware.Famine, oware.Repetition, oware.Agreement} {
		if met[ending] == 0 {
			t.Errorf("no game ended by %s", ending)
		}
	}
}

func TestARefusedCircleIsPlayedOn(t *testing.T) {
	game := testkit.Game(t, oware.Traditional, "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "FfAaBbCcDdEeFf")
	if line := newSearcher(1).Search(t.Context(), game, Outcome, Limits{Depth: 20}, nil).Lines[0]; len(line.Moves) != 12 {
		t.Errorf("the line %v should go round once more", line.Moves)
	}
}

// wins reports whether a side can force a win within so many moves.
func wins(game *oware.Game, side oware.Side, moves int) bool {
	if game.Outcome().Over() || moves == 0 {
		return game.Outcome().Winner.Is(side)
	}
	ours := game.Position().Turn() == side
	for _, m := range game.Legal() {
		_ = game.Play(m)
		won := wins(game, side, moves-1)
		game.Undo()
		if won == ours {
			return won
		}
	}
	return !ours
}

func TestForcedWinsAreRealAndShortest(t *testing.T) {
	rng, s := rand.New(rand.NewPCG(2, 2)), newSearcher(1)
	found := 0
	for i := range 3000 {
		game := oware.NewGameFrom(testkit.RandomPosition(4+rng.IntN(8), rng), []oware.Rules{oware.Abapa, oware.Ouri, oware.Ayo}[i%3])
		const horizon = 5
		if game.Outcome().Over() {
			continue
		}
		side := game.Position().Turn()
		claimed, _ := Forced(s.Search(t.Context(), game, Outcome, Limits{Nodes: 500, Lines: 1}, nil).Lines[0].Score)
		if claimed > 0 && claimed <= 2*horizon && !wins(game, side, claimed) || claimed < 0 && claimed >= -2*horizon && !wins(game, side.Other(), -claimed) {
			t.Errorf("%v: reported an end in %d that is not forced", game.Position(), claimed)
		}
		if !wins(game, side, horizon) {
			continue
		}
		found++
		moves, _ := Forced(s.Search(t.Context(), game, Outcome, Limits{Nodes: 100_000, Lines: 1}, nil).Lines[0].Score)
		if moves < 1 || moves > horizon || !wins(game, side, moves) || wins(game, side, moves-1) {
			t.Errorf("%v: reported a win in %d", game.Position(), moves)
		}
	}
	if found < 10 {
		t.Errorf("only %d wins were tried", found)
	}
}

func TestLinesAreLegalAndOrdered(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for i := range 40 {
		game := testkit.PlayRandomly(oware.NewGame(oware.AllRules()[i%len(oware.AllRules())]), rng.IntN(60), rng)
		if game.Outcome().Over() {
			continue
		}
		lines := newSearcher(1+i%3).Search(t.Context(), game, ObjectiveOf(game), Limits{Nodes: 1 + rng.Uint64N(20_000)}, nil).Lines
		if len(lines) != len(game.Legal()) {
			t.Fatalf("%v: %d lines for %v", game.Position(), len(lines), game.Legal())
		}
		for n, line := range lines {
			if n > 0 && line.Score > lines[n-1].Score || line.Score <= -infinity {
				t.Errorf("%v: scores out of order: %v", game.Position(), lines)
			}
			played := game.Clone()
			for _, m := range line.Moves {
				testkit.Play(t, played, m)
			}
		}
	}
}

func TestLimitsEndTheSearch(t *testing.T) {
	game := oware.NewGame(oware.Abapa)
	if r := newSearcher(1).Search(t.Context(), game, Outcome, Limits{Nodes: 5000}, nil); r.Nodes < 5000 || r.Nodes > 5050 {
		t.Errorf("a limit of 5000 nodes gave %d", r.Nodes)
	}
	if r := newSearcher(2).Search(t.Context(), game, Outcome, Limits{Depth: 6}, nil); r.Depth != 6 {
		t.Errorf("a limit of depth 6 gave %d", r.Depth)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for ctx, limits := range map[context.Context]Limits{
		cancelled: {}, t.Context(): {Time: time.Nanosecond}, context.Background(): {Clock: &Clock{}},
	} {
		if r := newSearcher(2).Search(ctx, game, Outcome, limits, nil); r.Depth > 8 || len(r.Lines) != 6 {
			t.Errorf("%+v: depth %d with %d lines", limits, r.Depth, len(r.Lines))
		}
	}
}

func TestClockIsNeverEmptied(t *testing.T) {
	for _, c := range []Clock{{time.Minute, 0, 0}, {time.Second, 5 * time.Second, 0}, {time.Minute, 0, 1}, {1 << 62, 1 << 62, 0}} {
		for range 400 {
			share, most := c.allot()
			if share > most || most <= 0 || most >= c.Remaining {
				t.Fatalf("%+v: a share of %v and at most %v", c, share, most)
			}
			c.Remaining -= most
		}
	}
}

func TestSearchingAllocatesOnlyItsResult(t *testing.T) {
	s, game := newSearcher(1), oware.NewGame(oware.Abapa)
	allocations := func(nodes uint64) float64 {
		return testing.AllocsPerRun(2, func() { s.Search(t.Context(), game, Outcome, Limits{Nodes: nodes, Lines: 1}, nil) })
	}
	if short, long := allocations(10), allocations(50_000); long != short || long > 4 {
		t.Errorf("%v allocations for 10 nodes, and %v for 50,000", short, long)
	}
}

func TestAWinGoesThroughAMoveAgain(t *testing.T) {
	// E sweeps North's row, which makes 24. South then feeds, and wins by force.
	game := testkit.Game(t, oware.Ouri, "0-0-0-2-3-2-1-2-0-0-0-0-19-19-S", "")
	line := newSearcher(1).Search(t.Context(), game, Outcome, Limits{Nodes: 50_000, Moves: []oware.Move{4}}, nil).Lines[0]
	for _, m := range line.Moves {
		testkit.Play(t, game, m)
	}
	if moves, _ := Forced(line.Score); moves != game.Len() || line.Moves[1].Side() != oware.South || game.Outcome().Winner != oware.SouthWins {
		t.Errorf("%v is scored %d, and ends as %+v", line.Moves, line.Score, game.Outcome())
	}
}
