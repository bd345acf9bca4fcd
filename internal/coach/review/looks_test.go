package review

import (
	"slices"
	"testing"

	"example.com/oware"
	"example.com/oware/engine"
)

func TestOnlyThePlayedAndThePromisingAreSearchedAgain(t *testing.T) {
	var lines []engine.Line
	for move := range oware.Move(4) {
		lines = append(lines, engine.Line{Moves: []oware.Move{move}})
	}
	if got := contenders(lines, []float64{0.5, 0.6, 0.3, 0.1}, 3, 0.2); !slices.Equal(got, []oware.Move{0, 1, 3}) {
		t.Errorf("got %v", got)
	}
}

func TestALongerLookIsTakenWhereTheVerdictMayTurn(t *testing.T) {
	for _, c := range []struct {
		what          string
		verdict       Verdict
		played, other float64
		settledBy     [2]bool // the first look and the close one
	}{
		{"a clear best move", Best, 0.6, 0.4, [2]bool{true, true}},
		{"a best move with a rival", Best, 0.6, 0.59, [2]bool{false, true}},
		{"one of two wins", Best, 0.995, 0.99, [2]bool{true, true}},
		{"an only move", Forced, 0.03, 0, [2]bool{true, true}},
		{"nearly an inaccuracy", Good, 0.4, 0.51, [2]bool{false, false}},
		{"a clear mistake", Mistake, 0.2, 0.52, [2]bool{false, true}},
		{"wasted seeds", Inaccuracy, 0.99, 0.99, [2]bool{false, true}},
		{"a won game thrown away", Blunder, 0.1, 0.9, [2]bool{true, true}},
	} {
		m, gap := Move{Verdict: c.verdict, before: max(c.played, c.other), after: c.played}, c.other-c.played
		if got := [2]bool{firstLook.settles(m, gap), closeLook.settles(m, gap)}; got != c.settledBy {
			t.Errorf("%s: settled %v", c.what, got)
		}
	}
}

func TestTheMovePlayedIsScoredThoughItIsNotAmongTheBest(t *testing.T) {
	e, game := engine.New(engine.Options{HashMB: 1}), oware.NewGame(oware.Abapa)
	all, err := e.Analyse(t.Context(), game, engine.Limits{Nodes: 5000}, nil)
	if err != nil {
		t.Fatal(err)
	}
	worst := all.Lines[len(all.Lines)-1].Moves[0]
	limits := engine.Limits{Nodes: 5000, Lines: 2, Moves: game.Legal()}
	found, err := searchWith(t.Context(), e, game, worst, limits)
	if err != nil || len(found) != 3 || lineOf(found, worst) != 2 {
		t.Fatalf("got %v, %v", found, err)
	}

	// An earlier, shorter search flattered every move.
	for i := range all.Lines {
		all.Lines[i].Score = found[0].Score
	}
	lines := updated(all.Lines, found, limits)
	if len(lines) != len(all.Lines) || found[0].Score == found[1].Score {
		t.Fatalf("got %v", lines)
	}
	for _, line := range lines[len(found):] {
		if line.Score != found[1].Score {
			t.Errorf("%v keeps a score above that of the second best", line)
		}
	}
}
