package review

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
	"example.com/oware/record"
)

func TestASecondHarvestIsTheMoversOwn(t *testing.T) {
	// The slam F takes 4 seeds, and E then harvests too.
	game := testkit.Game(t, oware.Ouri, "4-0-0-0-15-2-1-1-0-0-0-0-12-13-S", "")
	played := motif.Accounts(game, testkit.Game(t, oware.Ouri, game.Position().String(), "FE").Moves())
	if gain := motif.NetGain(played, oware.South); gain != played[1].After.Stores()[oware.South]-12 || played[1].Harvested() == 0 {
		t.Errorf("a gain of %d from %+v", gain, played)
	}
	if reason := findReason(game, []oware.Move{played[0].Move, played[1].Move}, []oware.Move{played[0].Move}); reason.Kind != "" {
		t.Errorf("got %+v", reason)
	}
}

func TestAReviewKeepsToTheMover(t *testing.T) {
	english, _ := locale.Load(locale.English)
	rng := rand.New(rand.NewPCG(3, 3))
	for range 8 {
		game := testkit.WithSecondMove(rng)
		r := reviewOf(t, game, Options{Nodes: 300})
		for n, m := range r.Moves {
			if m.Verdict.IsFault() {
				checkClaim(t, r.Instead(n, nil), m)
			}
		}
		want := map[oware.Winner]float64{oware.SouthWins: 1, oware.Draw: 0.5}[game.Outcome().Winner]
		if got := r.Chances[game.Len()]; game.Outcome().Over() && got != want {
			t.Errorf("%v ends with South's chances at %v, want %v", game.Moves(), got, want)
		}
		annotated, text := record.New(game), new(strings.Builder)
		r.Annotate(annotated, english)
		testkit.Must(t, record.NewWriter(text, record.OGN).Write(annotated))
		reader := record.NewReader(strings.NewReader(text.String()), record.Options{})
		if read, err := reader.Read(); err != nil || len(reader.Warnings()) > 0 || lettersOf(read.Main) != oware.Letters(game.Moves()) {
			t.Errorf("%v, %v in\n%s", err, reader.Warnings(), text)
		}
	}
}

func TestTheGraphHoldsAcrossASlam(t *testing.T) {
	// South's slam makes 24, and the second move harvests again and wins.
	game := testkit.Game(t, oware.Ouri, "0-0-0-0-15-2-1-1-0-0-0-0-20-9-S", "FE")
	r := reviewOf(t, game, Options{Nodes: 1000})
	for n, chances := range r.Chances {
		if chances < 0.95 || n > 0 && r.Moves[n-1].Verdict.IsFault() {
			t.Errorf("chances %v, moves %+v", r.Chances, r.Moves)
		}
	}
}
