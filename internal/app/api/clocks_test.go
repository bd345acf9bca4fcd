package api

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/wire"
)

func TestTwoPeopleWithNamesAndAClock(t *testing.T) {
	v := newVisitor(t)
	g := v.create(`{"levels":[0,0],"names":[" Ama\n","Kofi"],"clock":{"initial":60,"increment":2}}`)
	if g.Names != [2]string{"Ama", "Kofi"} || g.Rules != oware.Abapa || g.Running {
		t.Errorf("it began as %+v", g.GameSummary)
	}
	for _, step := range []struct {
		action string
		left   [2]int64
	}{
		{`"type":"move","pit":0,"elapsed":9000`, [2]int64{60000, 60000}},
		{`"type":"move","pit":6,"elapsed":9000`, [2]int64{60000, 60000}},
		{`"type":"charge","elapsed":1500`, [2]int64{58500, 60000}},
		{`"type":"move","pit":1,"elapsed":500`, [2]int64{60000, 60000}},
		{`"type":"undo","elapsed":3000`, [2]int64{58000, 57000}},
	} {
		before := g
		if g = v.act(g, step.action); g.Left != step.left {
			t.Errorf("%s left %v, want %v", step.action, g.Left, step.left)
		}
		if again := v.act(before, step.action); !again.Stale || again.Left != step.left {
			t.Errorf("%s, sent twice, left %v", step.action, again.Left)
		}
	}
	if listed := call[wire.GameList](v, "listGames", "").Games[0]; listed.Names != g.Names || listed.Left != g.Left || !listed.Running || *listed.Clock != *g.Clock {
		t.Errorf("it is listed as %+v", listed)
	}
	v.wantRefusal("bad-request", "act", fmt.Sprintf(`{"revision":%d,"type":"charge","elapsed":-1}`, g.Revision), "id", g.ID)
	g = v.act(g, fmt.Sprintf(`"type":"move","pit":1,"elapsed":%d`, int64(math.MaxInt64)))
	if g.MoveCount != 2 || g.Left[0] != 0 || g.Running || g.CanUndo {
		t.Errorf("a move after the flag gave %+v", g.GameSummary)
	}
	for _, tag := range []string{`[South "Ama"]`, `[North "Kofi"]`, `[TimeControl "60+2"]`} {
		if record := v.export(); !strings.Contains(record, tag) {
			t.Errorf("no %s in %s", tag, record)
		}
	}
}

func TestTheComputerPaysOnlyForItsThought(t *testing.T) {
	v := newVisitor(t)
	g := v.create(`{"levels":[1,0],"names":["Ama","Kofi"],"clock":{"initial":600}}`)
	g = v.act(v.act(g, `"type":"reply"`), `"type":"move","pit":6`)
	if charged := v.act(g, `"type":"charge","elapsed":600000`); charged.Revision != g.Revision {
		t.Errorf("a charge on its turn gave %+v", charged.GameSummary)
	}
	if g = v.act(g, `"type":"reply","elapsed":600000`); g.MoveCount != 3 || g.Names != [2]string{"", "Kofi"} {
		t.Errorf("its reply gave %+v", g.GameSummary)
	}
	if g = v.act(g, `"type":"charge","elapsed":600000`); g.Running || g.Left[1] != 0 {
		t.Errorf("the person's flag gave %+v", g.GameSummary)
	}
}

func TestImpossibleNamesAndClocks(t *testing.T) {
	for _, field := range []string{`"clock":{"initial":-1}`, `"clock":{"increment":5}`, `"names":["` + strings.Repeat("a", 41) + `",""]`} {
		newVisitor(t).wantRefusal("bad-request", "createGame", `{"levels":[0,0],`+field+`}`)
	}
}
