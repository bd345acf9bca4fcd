package wire

import (
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/coach/drill"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

func TestADrillBlamesTheCircleWhereTheTablesSeeNoFault(t *testing.T) {
	dir := t.TempDir()
	testkit.Must(t, endgame.Build(t.Context(), dir, drill.Rules, 4, endgame.Options{}))
	tables, err := endgame.Open(dir, drill.Rules, 4)
	testkit.Must(t, err)
	defer tables.Close()
	words, err := locale.Load(locale.English)
	testkit.Must(t, err)
	game := testkit.Game(t, drill.Rules, "0-0-0-1-0-1-0-0-0-0-2-0-21-23-S", "DeAfFaBbAcCdBe")
	move, _ := oware.ParseMove("E")
	said := NewDrillStep(drill.Drill{Goal: drill.Win, Tables: tables}, game, words).Verdicts[move]
	if said.Verdict != drill.Throws || !strings.Contains(said.Text, "the position repeats") {
		t.Errorf("got %q: %s", said.Verdict, said.Text)
	}
}
