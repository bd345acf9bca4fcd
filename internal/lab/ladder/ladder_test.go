package ladder

import (
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/testkit"
)

func TestAPlayerComesToScoreAboutHalf(t *testing.T) {
	for _, player := range []play.Rung{10, 20, 30, 40} {
		trial := New(oware.Traditional, 1)
		_, found, err := trial.Follow(t.Context(), player, 20, 30)
		testkit.Must(t, err)
		score, last, err := trial.Follow(t.Context(), player, found, 150)
		testkit.Must(t, err)
		if score < 0.4 || score > 0.6 || max(last-player, player-last) >= play.RungsPerLevel {
			t.Errorf("level %v scores %.2f, and ends on %v", player, score, last)
		}
	}
}

func TestTheLongestStepIsSmall(t *testing.T) {
	score, err := New(oware.Traditional, 1).Score(t.Context(), play.Rung(24).Leap(1), 24, 1000)
	testkit.Must(t, err)
	if elo := Elo(score); elo <= 0 || elo > 100 {
		t.Errorf("two rungs are %.0f Elo", elo)
	}
}
