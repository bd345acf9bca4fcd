package novice

import (
	"testing"

	"example.com/oware"
	"example.com/oware/internal/testkit"
)

func TestASecondMoveCountsForItsPlayer(t *testing.T) {
	// F sweeps 5 seeds. Then E must feed: it goes round the board and takes 2 more from each of a and b.
	game := testkit.Game(t, oware.Ouri, "0-0-0-0-14-2-1-2-0-0-0-0-10-19-S", "")
	seeing := thinker{game: game, skill: Skill{Sight: 1}}
	if got := seeing.worth(5, 2); got != 9 {
		t.Errorf("the slam and the move after it are worth %d, want 9", got)
	}
}
