package tui

import (
	"strings"
	"testing"

	"example.com/oware/internal/locale"
)

// In uneven, a stop gives South 22 seeds and North 26.
const uneven = "4-4-4-0-5-5-5-5-4-4-4-4-0-0-S"

func againstAWillingComputer(t *testing.T, lang locale.Language) Options {
	o := options(t, lang, uneven, asSouth)
	o.Thinker = firstMover{accepts: true}.thinker()
	return o
}

func TestTheScreenAsksBeforeAStopAndBeforeErasingItsResult(t *testing.T) {
	for _, lang := range locale.Languages() {
		m := open(t, againstAWillingComputer(t, lang), false)
		if keys(m, "s s") != nil {
			t.Fatal("offered without a yes")
		}
		shows(t, m, m.words.T("offer.score.yours", locale.With{"Yours": 22, "Theirs": 26}))
		fits(t, m)
		m.Update(keys(m, "esc s y")())
		keys(m, "u u")
		shows(t, m, m.words.T("ask.undo"))
		fits(t, m)
		if keys(m, "n"); !m.game.Over() {
			t.Fatal("a no erased the result")
		}
		if keys(m, "u y"); m.game.Over() {
			t.Error("a yes did not reopen the game")
		}
	}
}

func TestTwoPeopleAreToldTheScoreOfAStop(t *testing.T) {
	const want = "The score would be South 22, North 26."
	m := open(t, options(t, locale.English, uneven, people), false)
	keys(m, "s")
	shows(t, m, want)
	if said, _ := converse(t, options(t, locale.English, uneven, people), "stop"); !strings.Contains(said, want) {
		t.Error(said)
	}
}

func TestTheDialogueAsksAPersonButNotAScript(t *testing.T) {
	for _, c := range []struct {
		typed        bool
		input, want  string
		ends, undoes int
	}{
		{true, "stop", "22 for you and 26 for the computer. Offer to stop?", 0, 0},
		{true, "stop no", "South to move", 0, 0},
		{true, "stop a", "South sowed", 0, 0},
		{true, "stop yes undo no", "Erase the result", 1, 0},
		{true, "stop yes undo yes", "Erase the result", 1, 1},
		{false, "stop undo", "North wins, 26 to 22", 1, 1},
	} {
		o := againstAWillingComputer(t, locale.English)
		o.Typed = c.typed
		said, refused := converse(t, o, strings.ReplaceAll(c.input, " ", "\n"))
		if !strings.Contains(said, c.want) || strings.Count(said, "agreed to stop") != c.ends || strings.Count(said, "Taken back") != c.undoes || refused != "" {
			t.Errorf("%q gave\n%s%s", c.input, said, refused)
		}
	}
}
