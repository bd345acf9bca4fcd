package saved

import (
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/testkit"
)

func TestARungTravelsWithItsGame(t *testing.T) {
	stored := Copy{
		Version: 1, ID: "aaaaaaaaaaaaaaaa", Rules: "abapa", Start: "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", Moves: "Ff", Levels: play.Levels{0, 3}, Seed: "7",
		State: `{"version":1,"seats":[{"holder":"device","name":"","level":0},{"holder":"","name":"","level":3}],"clock":{"initial":0,"increment":0},"left":[0,0],"step":2,"rung":34}`,
	}
	row, err := stored.Checked("owner")
	testkit.Must(t, err)
	g, err := row.CopyFor("owner").Row(play.Device).Game()
	testkit.Must(t, err)
	if name := g.Record().Tag("North"); g.Rung != 34 || name != "Oware, level 3.4" {
		t.Errorf("rung %v, named %q", g.Rung, name)
	}
	resigned, err := g.Apply(0, play.Resign(oware.South))
	testkit.Must(t, err)
	if g.NextRung() != 34 || resigned.NextRung() != 33 {
		t.Errorf("next is %v during the game, and %v after a loss", g.NextRung(), resigned.NextRung())
	}
	for _, rung := range []string{"-1", "9", "91"} {
		bad := stored
		bad.State = strings.Replace(stored.State, "34", rung, 1)
		if _, err := bad.Checked("owner"); err == nil {
			t.Errorf("rung %s is accepted", rung)
		}
	}
}
