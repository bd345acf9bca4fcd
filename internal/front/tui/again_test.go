package tui

import (
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

// beforeSlam is a game of Ouri in which F takes North's row, and A is a single seed.
func beforeSlam(t *testing.T, lang locale.Language, players play.Levels) Options {
	o := options(t, lang, opening, players)
	o.Game.Game = testkit.Game(t, oware.Ouri, "1-0-0-2-3-2-1-2-0-0-0-0-14-23-S", "")
	return o
}

func TestTheScreenTellsOfASecondMove(t *testing.T) {
	for _, lang := range locale.Languages() {
		m := open(t, beforeSlam(t, lang, people), false)
		keys(m, "a")
		shows(t, m, m.explain(m.game.Check(0)))
		keys(m, "f")
		shows(t, m, "▸ "+m.words.Side(oware.South)+" ◂")
		m.project(nil)
		shows(t, m, m.words.T("move.again", locale.With{"Side": m.words.Side(oware.South)}))
		fits(t, m)
		keys(m, "?")
		fits(t, m)
	}
}

func TestTheRulesTellOfSingleSeeds(t *testing.T) {
	if said, _ := converse(t, beforeSlam(t, locale.English, people), "rules"); !strings.Contains(said, "single seed") || !strings.Contains(said, "move again") {
		t.Errorf("got\n%s", said)
	}
}

func TestTheDialogueAsksForASecondMove(t *testing.T) {
	said, refused := converse(t, beforeSlam(t, locale.English, asSouth), "a\nf\ne\nundo\n")
	_, after, told := strings.Cut(said, "South takes the whole row and moves again.")
	if !told || !strings.Contains(refused, "single seed") || strings.Count(after, "North sowed") != 1 || strings.Count(after, "E, ")+strings.Count(after, " E.") < 2 {
		t.Errorf("got\n%s%s", said, refused)
	}
}
