package tui

import (
	"os"
	"path/filepath"
	"testing"

	tea "charm.land/bubbletea/v2"

	"example.com/oware"
	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/locale"
)

func TestTheScreenOffersAnUnfinishedGame(t *testing.T) {
	for answer, want := range map[string]string{"enter": "D", "esc": ""} {
		o := options(t, locale.English, opening, people)
		keys(open(t, o, false), "d")
		o.Keeper.Close()

		o.Keeper, o.OfferUnfinished = home.NewKeeper(""), true
		m := open(t, o, true)
		shows(t, m, "You left a game unfinished after 1 move.")
		keys(m, "a "+answer)
		if got := oware.Letters(m.game.Moves()); got != want || (m.setup == nil) != (want != "") {
			t.Errorf("%s gave the moves %q on\n%s", answer, got, text(m))
		}
		o.Keeper.Close()
	}
}

func TestTheScreenSavesAndOpensFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "quiet game.ogn")
	m := open(t, options(t, locale.English, opening, people), false)
	keys(m, "d w")
	m.Update(tea.PasteMsg{Content: path})
	keys(m, "q backspace enter")
	shows(t, m, "Saved in")

	m = open(t, options(t, locale.English, opening, people), false)
	keys(m, "o x enter")
	shows(t, m, "open x:")
	keys(m, "backspace")
	m.Update(tea.PasteMsg{Content: `"` + path + `"`})
	if keys(m, "enter"); oware.Letters(m.game.Moves()) != "D" {
		t.Errorf("opened\n%s", text(m))
	}
}

func TestAFailureToSaveIsShownAndPlayGoesOn(t *testing.T) {
	o := options(t, locale.English, opening, people)
	t.Setenv("OWARE_HOME", os.Args[0]) // a file, in which no folder can be made
	m := open(t, o, false)
	keys(m, "d enter")
	if shows(t, m, "The game is not being saved"); m.game.Len() != 1 {
		t.Error("the move was not played")
	}
}
