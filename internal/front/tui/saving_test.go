package tui

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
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

func TestADamagedAutosaveIsNamedAndKept(t *testing.T) {
	for name, spoil := range map[string]func([]byte) []byte{
		"emptied":   func([]byte) []byte { return nil },
		"zeroed":    func(text []byte) []byte { return make([]byte, len(text)) },
		"cut short": func(text []byte) []byte { return text[:len(text)-4] },
		"garbled":   func(text []byte) []byte { return bytes.Replace(text, []byte("1. D"), []byte("1. Z"), 1) },
	} {
		o := options(t, locale.English, opening, people)
		converse(t, o, "d\nc\n")
		o.Keeper.Close()
		saves, _ := filepath.Glob(filepath.Join(os.Getenv("OWARE_HOME"), "unfinished", "*.ogn"))
		whole, err := os.ReadFile(saves[0])
		testkit.Must(t, errors.Join(err, os.WriteFile(saves[0], spoil(whole), 0o600)))

		o.Keeper, o.OfferUnfinished = home.NewKeeper(""), true
		shows(t, open(t, o, false), "An unfinished game is damaged")
		o.Keeper = home.NewKeeper("")
		said, warned := converse(t, o, "b\n")
		o.Keeper.Close()
		if strings.Count(warned, saves[0]) != 1 || !strings.Contains(said, "South sowed 4 seeds from pit B") {
			t.Errorf("%s gave\n%s%s", name, said, warned)
		}
		if left, err := os.ReadFile(saves[0]); err != nil || !bytes.Equal(left, spoil(whole)) {
			t.Errorf("%s: the file now holds %q (%v)", name, left, err)
		}
	}
}

func TestAnEmptiedTableIsNamedAndPlayGoesOn(t *testing.T) {
	o := options(t, locale.English, "1-0-1-0-0-1-0-1-0-0-1-0-22-21-S", people)
	dir, err := home.TablesDir()
	testkit.Must(t, errors.Join(err, endgame.Build(t.Context(), dir, o.Game.Rules(), 5, endgame.Options{})))
	o.Tables = home.NewTables(nil)
	o.Tables.Opened(o.Game.Rules())
	o.Tables.Stop()
	o.Thinker = think.New(think.Options{Cores: 1, HashMB: 1, Tables: o.Tables})
	defer o.Thinker.Stop()
	file := filepath.Join(dir, "abapa-05.otb")
	testkit.EmptyMapped(t, file)
	said, warned := converse(t, o, "hint\na\n")
	if !strings.Contains(warned, file) || !strings.Contains(said, "South sowed 1 seed from pit A") || len(o.Tables.Faults()) != 1 {
		t.Errorf("got\n%s%s%v", said, warned, o.Tables.Faults())
	}
}
