package tui

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

func open(t testing.TB, o Options, withSetup bool) *screen {
	m := newScreen(t.Context(), o, withSetup)
	m.Update(tea.WindowSizeMsg{Width: minWidth, Height: minHeight})
	return m
}

var namedKeys = map[string]rune{
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "left": tea.KeyLeft, "right": tea.KeyRight, "down": tea.KeyDown, "up": tea.KeyUp,
	"backspace": tea.KeyBackspace,
}

// keys presses keys and returns the last one's command, without running it.
func keys(m *screen, names string) (cmd tea.Cmd) {
	for name := range strings.FieldsSeq(names) {
		key := tea.KeyPressMsg{Code: namedKeys[name]}
		if key.Code == 0 {
			key = tea.KeyPressMsg{Code: rune(name[0]), Text: name}
		}
		_, cmd = m.Update(key)
	}
	return cmd
}

func text(m *screen) string { return ansi.Strip(m.View().Content) }

func shows(t *testing.T, m *screen, want string) {
	t.Helper()
	if !strings.Contains(text(m), want) {
		t.Errorf("no %q on\n%s", want, text(m))
	}
}

func find(t *testing.T, m *screen, want string) tea.Mouse {
	t.Helper()
	for y, line := range strings.Split(text(m), "\n") {
		if before, _, found := strings.Cut(line, want); found {
			return tea.Mouse{X: ansi.StringWidth(before), Y: y, Button: tea.MouseLeft}
		}
	}
	t.Fatalf("no %q on\n%s", want, text(m))
	return tea.Mouse{}
}

func fits(t *testing.T, m *screen) {
	t.Helper()
	c := m.draw()
	if page := ansi.Strip(c.String()); c.clipped || untranslated.MatchString(page) {
		t.Fatalf("clipped or untranslated:\n%s", page)
	}
}

func TestEveryWayToPlayAPit(t *testing.T) {
	for _, names := range []string{"c", "C", "3", "right right enter", "left left left left enter"} {
		m := open(t, options(t, locale.English, opening, people), false)
		if keys(m, names); oware.Letters(m.game.Moves()) != "C" {
			t.Errorf("%s played %v", names, m.game.Moves())
		}
	}
	m := open(t, options(t, locale.English, opening, people), false)
	letter := find(t, m, " E ")
	m.Update(tea.MouseMotionMsg(letter))
	shows(t, m, "Sowing pit E ends in pit c.")
	m.Update(tea.MouseClickMsg(letter))
	keys(m, "a") // only skips the sowing
	shows(t, m, "South sowed 4 seeds from pit E to pit c.")
	keys(m, "left enter") // the top row runs from right to left
	m.Update(tea.MouseClickMsg(find(t, m, "undo")))
	keys(m, "enter")
	if got := oware.Letters(m.game.Moves()); got != "Ef" {
		t.Errorf("played %s", got)
	}
}

func TestALoneHumanSitsAtTheBottom(t *testing.T) {
	m := open(t, options(t, locale.English, opening, asNorth), false)
	if find(t, m, "North · You").Y < find(t, m, "South · Seed").Y {
		t.Error(text(m))
	}
}

func TestResigningNeedsConfirmation(t *testing.T) {
	m := open(t, options(t, locale.English, opening, asSouth), false)
	if keys(m, "r r r esc"); m.game.Over() {
		t.Fatal("resigned without a yes")
	}
	keys(m, "r enter")
	shows(t, m, "South resigned.")
	if keys(m, "m"); m.game.Over() || m.game.Levels() != asNorth {
		t.Errorf("the rematch seats %v", m.game.Levels())
	}
}

func TestAnswersAreTheSameInEveryLanguage(t *testing.T) {
	for _, lang := range locale.Languages() {
		for names, want := range map[string]oware.Ending{
			"s s": oware.Agreement, "s y": oware.Agreement, "s n": "", "s o": "", "s esc": "",
			"r s": "", "r o": "", "r n enter": "", "r y": oware.Resignation,
		} {
			m := open(t, options(t, lang, opening, people), false)
			if keys(m, names); m.game.Outcome().Ending != want {
				t.Errorf("%s: %s gave %q", lang, names, m.game.Outcome().Ending)
			}
		}
	}
}

func TestANewGameAsksBeforeAbandoningOne(t *testing.T) {
	m := open(t, options(t, locale.English, opening, people), false)
	keys(m, "a n enter")
	shows(t, m, "Abandon the game in progress")
	if keys(m, "n esc"); m.setup != nil || m.game.Len() != 1 {
		t.Fatal("a no lost the game")
	}
	if keys(m, "n enter y"); m.setup != nil || m.game.Len() != 0 {
		t.Error("a yes started no game")
	}
}

func TestTheMoveNumberCountsSowings(t *testing.T) {
	m := open(t, options(t, locale.English, opening, people), false)
	shows(t, m, "Move 1 (1.)")
	advance(t, m.session, 5)
	shows(t, m, "Move 6 (3...)")
	keys(m, "r y")
	shows(t, m, "Move 6 (3...)")
}

func TestEscapeDismissesTheComputersOffer(t *testing.T) {
	m := open(t, options(t, locale.English, circle, asSouth), false)
	advance(t, m.session, 12)
	shows(t, m, "offers to stop")
	if keys(m, "esc"); m.game.Over() || strings.Contains(text(m), "offers to stop") {
		t.Error(text(m))
	}
}

func TestControlZSuspends(t *testing.T) {
	m := open(t, options(t, locale.English, opening, people), false)
	if _, cmd := m.Update(tea.KeyPressMsg{Code: 'z', Mod: tea.ModCtrl}); cmd == nil || cmd() != (tea.SuspendMsg{}) {
		t.Error("not suspended")
	}
}

func TestALateReplyIsIgnored(t *testing.T) {
	m := open(t, options(t, locale.English, opening, asSouth), false)
	thought := keys(m, "a esc")
	keys(m, "u")
	if m.Update(thought()); m.game.Len() != 0 || m.failure != nil {
		t.Fatalf("played %v, failure %v", m.game.Moves(), m.failure)
	}
	m.Update(keys(m, "h")())
	shows(t, m, "Hint: try pit F.")
	if m.Update(keys(m, "enter esc")()); oware.Letters(m.game.Moves()) != "Fa" {
		t.Errorf("played %v", m.game.Moves())
	}
}

func TestSetup(t *testing.T) {
	for names, want := range map[string]struct {
		players play.Levels
		rules   oware.Rules
	}{
		"enter":                             {play.Levels{play.Person, 3}, oware.Traditional},
		"right down left left left enter":   {play.Levels{10, play.Person}, oware.Traditional},
		"right right down right enter":      {people, oware.Abapa},
		"left up left up right enter n esc": {play.Levels{3, 4}, oware.Awari},
	} {
		m := open(t, options(t, locale.English, opening, play.Levels{play.Person, DefaultComputer}), true)
		if keys(m, names); m.setup != nil || m.game.Levels() != want.players || m.game.Rules() != want.rules {
			t.Errorf("%s: got %v under %v", names, m.game.Levels(), m.game.Rules())
		}
	}
}

func TestEveryPageFitsInEveryLanguage(t *testing.T) {
	for _, lang := range locale.Languages() {
		m := open(t, options(t, lang, opening, asSouth), true)
		for i := range levelCount {
			m.setup = &setup{seating: i % len(seatings), levels: [2]int{i, i}, ruleSet: i % len(oware.AllRules()), overGame: true}
			fits(t, m)
			keys(m, "?")
			fits(t, m)
			keys(m, "esc")
		}

		// The fullest notes and keys: 25 seeds and an offer to stop at once.
		m = open(t, options(t, lang, "0-0-0-0-0-1-0-0-0-0-0-1-25-21-S", asSouth), false)
		advance(t, m.session, 12)
		fits(t, m)
		shows(t, m, m.words.T("offer.repeated"))
		shows(t, m, "t "+m.words.T("command.finish"))
		keys(m, "s")
		shows(t, m, m.words.Result(m.game.Outcome()))
	}
}

func TestRandomPlayAlwaysFitsAndTellsTheLastMove(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	names := strings.Fields("a b c d e f a b c d e f left right enter esc u s r t m")
	for _, lang := range locale.Languages() {
		m := open(t, options(t, lang, opening, people), false)
		for range 150 {
			keys(m, names[random.IntN(len(names))])
			m.project(nil)
			fits(t, m)
			if m.game.Len() > 0 && m.note.text == "" {
				shows(t, m, wrapSentences(m.words.Move(m.lastMove()), textWidth)[0])
			}
		}
	}
}

func TestAnyWindowSize(t *testing.T) {
	m := open(t, options(t, locale.French, decided, people), false)
	for _, profile := range []colorprofile.Profile{colorprofile.ASCII, colorprofile.ANSI256, colorprofile.TrueColor} {
		m.Update(tea.ColorProfileMsg{Profile: profile})
		for _, size := range []image.Point{{0, 0}, {1, 1}, {79, 24}, {80, 23}, {80, 24}, {81, 25}, {110, 30}, {111, 30}, {200, 60}} {
			m.Update(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
			if page := text(m); size.X > 1 && strings.Contains(page, "80 × 24") != m.tooSmall() {
				t.Errorf("%v:\n%s", size, page)
			}
			if !m.tooSmall() {
				fits(t, m)
			}
		}
	}
}

func TestAnimationKeepsEverySeedAndEndsOnThePosition(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, rules := range slices.Repeat(oware.AllRules(), 5) {
		for g := oware.NewGame(rules); !g.Outcome().Over() && !g.Repeated(); {
			before, legal := g.Position(), g.Legal()
			testkit.Must(t, g.Play(legal[random.IntN(len(legal))]))
			var last frame
			for _, last = range animate(before, g.Account(g.Len()-1), true) {
				total := last.hand.seeds + last.stores[0] + last.stores[1]
				for _, seeds := range last.pits {
					total += seeds
				}
				if total != 48 {
					t.Fatalf("%d seeds in a frame from %v", total, before)
				}
			}
			if want := sceneOf(g.Position()); last.pits != want.pits || last.stores != want.stores {
				t.Fatalf("from %v the frames end on %v, want %v", before, last.pits, g.Position())
			}
		}
	}
}

func BenchmarkView(b *testing.B) {
	m := open(b, options(b, locale.English, opening, asSouth), false)
	m.Update(tea.ColorProfileMsg{Profile: colorprofile.TrueColor})
	for b.Loop() {
		m.View()
	}
}

func TestANoteBreaksBetweenSentences(t *testing.T) {
	for text, want := range map[string]string{
		"Sown. From pit a.":        "Sown.|From pit a.",
		"Sown. From pits a and b.": "Sown. From pits|a and b.",
	} {
		if got := strings.Join(wrapSentences(text, 15), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
