package api

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/testkit"
)

func TestSecondMovesArePlayedToldAndKept(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 5 {
		v, game := newVisitor(t), testkit.WithSecondMove(rng)
		g := v.create(`{"rules":"ouri","levels":[0,0]}`)
		for n, move := range game.Moves() {
			option, again := g.Now.Options[move], game.Account(n).Again
			g = v.act(g, fmt.Sprintf(`"type":"move","pit":%d`, move))
			if a := g.Moves[n]; a.Again != again || strings.Contains(a.Told, "moves again") != again || strings.Contains(option.Text, "moves again") != again {
				t.Fatalf("move %d of %v: %q, then %+v", n+1, game.Moves(), option.Text, a)
			}
		}
		study := call[wire.OpenedFile](v, "readRecords", v.export()).Study
		if study.Rules != oware.Ouri || len(study.Nodes) != game.Len() || g.Outcome.Score != game.Outcome().Score {
			t.Errorf("%v came back as %+v", game.Moves(), study)
		}
	}
}

func TestTheComputerMovesTwice(t *testing.T) {
	v := newVisitor(t)
	// Both of South's moves are slams, and the other then feeds.
	g := v.create(`{"rules":"ouri","levels":[1,0],"position":"0-0-0-0-3-2-1-2-0-0-0-0-17-23-S"}`)
	if g = v.act(g, `"type":"reply"`); !g.Moves[0].Slam || !g.ComputerToMove {
		t.Fatalf("after a slam: %+v", g.Moves)
	}
	if g = v.act(g, `"type":"reply"`); g.Moves[1].Side != oware.South || g.ComputerToMove || g.CanUndo && g.Outcome.Ending == nil {
		t.Errorf("after the second move: %+v", g.Moves)
	}
}
