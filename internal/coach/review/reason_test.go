package review

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/lesson"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

const beginnersGame = "DcBdDfFdDfCaFbEfAcFdAf"

// tally replays every claim in some games, and holds the reasons to their share of the faults.
func tally(t *testing.T, games []*oware.Game, nodes uint64) {
	var faults, explained, same, either int
	for _, game := range games {
		r := reviewOf(t, game, Options{Nodes: nodes})
		for n, m := range r.Moves {
			if !m.Verdict.IsFault() {
				continue
			}
			before := r.Instead(n, nil)
			checkClaim(t, before, m)
			if faults++; m.Reason.Kind != "" {
				explained++
			}
			if swapped := findReason(before, m.Better, m.Played).Kind; swapped != "" {
				if either++; swapped == m.Reason.Kind {
					same++
				}
			}
		}
	}
	t.Logf("%d of %d faults have a reason; with the moves swapped, %d have the same and %d have any", explained, faults, same, either)
	if faults == 0 || explained*4 < faults*3 || same*5 >= faults {
		t.Fail()
	}
}

// With OWARE_TEST_REASONS=1 and -v, this gives the figures in the manual.
func TestMostFaultsHaveATrueReason(t *testing.T) {
	nodes, full := uint64(1000), os.Getenv("OWARE_TEST_REASONS") != ""
	if full {
		nodes = UsualNodes
	}
	t.Run("levels", func(t *testing.T) {
		var games []*oware.Game
		for level := engine.Level(2); level <= 4 || full && level <= 7; level++ {
			games = append(games, playedBy(t, level, 100))
		}
		tally(t, games, nodes)
	})
	t.Run("people", func(t *testing.T) {
		var games []*oware.Game
		for _, row := range testkit.Rows(t, testkit.Public(t, "games.tsv")) {
			if game := oware.NewGame(oware.Abapa); full || len(games) < 3 {
				for _, letter := range row[4] {
					if move, _ := oware.ParseMove(string(letter)); !game.Outcome().Over() {
						testkit.Play(t, game, move)
					}
				}
				games = append(games, game)
			}
		}
		tally(t, games, nodes)
	})
}

// Random lines meet the rare reasons, under every rule set, far sooner than searched ones.
func TestEveryReasonIsTrueAndToldInEveryLanguage(t *testing.T) {
	rng, met := rand.New(rand.NewPCG(2, 2)), map[ReasonKind]int{}
	var catalogues []*locale.Catalogue
	for _, lang := range locale.Languages() {
		words, err := locale.Load(lang)
		testkit.Must(t, err)
		catalogues = append(catalogues, words)
	}
	for i := range 3000 {
		game := oware.NewGameFrom(testkit.RandomPosition(2+2*rng.IntN(3+20*(i%2)), rng), oware.AllRules()[rng.IntN(len(oware.AllRules()))])
		if i%3 == 0 {
			game = testkit.PlayRandomly(oware.NewGame(game.Rules()), 20+rng.IntN(20), rng)
		}
		if i%50 == 1 {
			game = testkit.Game(t, game.Rules(), "2-0-0-2-2-17-3-3-3-3-3-4-3-3-S", "") // one more seed overfills F
		}
		line := func() []oware.Move { return testkit.PlayRandomly(game.Clone(), endHorizon, rng).Moves()[game.Len():] }
		m := Move{Played: line(), Better: line()}
		if game.Outcome().Over() || m.Played[0] == m.Better[0] {
			continue
		}
		m.Reason = findReason(game, m.Played, m.Better)
		checkClaim(t, game, m)
		met[m.Reason.Kind]++
		if id, _ := ideaOf(game, m.Better); id == "sacrifice" && mostTaken(then(game, m.Better[0]), m.Better[0].Side().Other()) == 0 {
			t.Errorf("in %v, the hint for %v speaks of seeds that the move does not offer", game.Position(), m.Better)
		}
		for _, words := range catalogues {
			voice := Voice{Catalogue: words, Reader: []*oware.Side{nil, new(oware.South)}[rng.IntN(2)]}
			text := m.Explain(voice) + m.Topic().Title(words)
			if words == catalogues[i%len(catalogues)] {
				text += Idea(game, m.Better, words)
			}
			for _, trace := range []string{"fault.", "voice.", "moment.", "idea.", "<no value>"} {
				if strings.Contains(text, trace) {
					t.Fatal(text)
				}
			}
		}
	}
	for kind := range Topics {
		if met[kind] == 0 {
			t.Errorf("no fault had the reason %q", kind)
		}
	}
	if len(met) != len(Topics) {
		t.Errorf("a reason has no topic: %v", met)
	}
}

func TestTopicsLeadToLessonsAndThemesThatExist(t *testing.T) {
	for kind, topic := range Topics {
		taught := slices.ContainsFunc(lesson.All(), func(l lesson.Lesson) bool { return l.ID == topic.Lesson })
		if theme := "puzzle.theme." + topic.Theme; topic.Lesson != "" && !taught || english().T(theme) == theme {
			t.Errorf("%q leads to %+v", kind, topic)
		}
	}
}

func TestABeginnerIsShownTheSeedsAndSparedTheFirstMove(t *testing.T) {
	r := reviewOf(t, testkit.Game(t, oware.Abapa, "", beginnersGame), Options{Nodes: 5000})
	you := Voice{Catalogue: english(), Reader: new(oware.South), Names: [2]string{"Ama", "Kofi"}}
	if r.Moves[0].Verdict.IsFault() {
		t.Errorf("the first move is %s", r.Moves[0].Verdict)
	}
	for _, n := range []int{14, 16} { // 8. E and 9. A
		if m := r.Moves[n]; !m.Verdict.IsFault() || slices.Contains(m.Good, m.Played[0]) || !strings.Contains(m.Explain(you), "Kofi can play") || m.Reason.Seeds != 6 {
			t.Errorf("move %d is %s: %s", n+1, m.Verdict, m.Explain(you))
		}
	}
	moments := r.Moments(oware.South)
	if len(moments) != 3 || slices.ContainsFunc(moments, func(n int) bool { return n%2 == 1 || !r.Moves[n].plain() }) {
		t.Errorf("the moments are %v", moments)
	}
	if n, text := r.Praise(oware.South, you); n == 0 || r.Moves[n].Verdict.IsFault() || !strings.HasPrefix(text, "Well ") {
		t.Errorf("move %d is praised: %q", n+1, text)
	}
}

func TestAVoiceFallsBackFromAnUnfitName(t *testing.T) {
	for want, voice := range map[string]Voice{
		"you can":           {Reader: new(oware.North), Names: [2]string{"", "Ama"}},
		"{{.Pit}} can":      {Names: [2]string{"", "{{.Pit}}"}},
		"your opponent can": {Reader: new(oware.South), Names: [2]string{"", strings.Repeat("a", 41)}},
		"North can":         {Names: [2]string{"", "\x1b[2J"}},
	} {
		voice.Catalogue = english()
		if got, _ := voice.player(oware.North); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAHintsIdea(t *testing.T) {
	for _, c := range []struct{ position, line, want string }{
		{"1-0-0-4-0-6-0-0-0-0-0-1-18-18-S", "A", "Stop the threat to harvest 2 seeds."},
		{"0-0-0-4-0-1-1-0-0-4-0-0-19-19-S", "F", "You can harvest 2 seeds now."},
		{"3-0-0-0-0-0-4-4-0-0-0-1-18-18-S", "A", "You have only one legal move."},
		{"1-2-2-6-0-6-4-1-0-0-1-5-10-10-S", "FeD", "Give up some seeds, to win more back."},
	} {
		if got := Idea(testkit.Game(t, oware.Abapa, c.position, ""), testkit.Game(t, oware.Abapa, c.position, c.line).Moves(), english()); got != c.want {
			t.Errorf("%s: got %q", c.position, got)
		}
	}
}
