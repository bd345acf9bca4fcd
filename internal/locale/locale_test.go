package locale

import (
	"regexp"
	"slices"
	"testing"
	"unicode/utf8"

	"example.com/oware"
)

func load(t testing.TB, lang Language) *Catalogue {
	t.Helper()
	c, err := Load(lang)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func FuzzParse(f *testing.F) {
	for _, name := range []string{"en", "pt-PT", "ca_ES.UTF-8", "und", "", "../en"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if lang, err := Parse(name); (err == nil) != slices.Contains(Languages(), lang) {
			t.Errorf("Parse(%q) = %q, %v", name, lang, err)
		}
	})
}

func TestMoveInWords(t *testing.T) {
	for _, tc := range []struct {
		lang           Language
		position, want string
	}{
		{English, "0-0-0-0-1-3-1-2-1-4-0-0-18-18-S", "South sowed 3 seeds from pit F to pit c. Harvest: 7 seeds from pits c, b and a."},
		{English, "0-0-0-0-1-1-1-0-0-0-0-0-22-23-S", "South sowed 1 seed from pit F to pit a. Grand slam: no harvest, as it would leave North no seeds."},
		{Catalan, "0-0-0-0-0-12-4-4-4-4-4-4-6-6-S", "Sud ha sembrat 12 llavors del forat F al forat a. La sembra ha saltat el forat F."},
	} {
		p, err := oware.ParsePosition(tc.position)
		if err != nil {
			t.Fatal(err)
		}
		a, err := oware.NewGameFrom(p, oware.Traditional).Preview(5)
		if got := load(t, tc.lang).Move(a); err != nil || got != tc.want {
			t.Errorf("got %q, %v; want %q", got, err, tc.want)
		}
	}
}

func TestAFamineSaysWhy(t *testing.T) {
	for want, gathered := range map[string][2]int{
		"Famine: South cannot feed North. South gathers 1 seed.": {1, 0},
		"Famine: South has no seeds. North gathers 3 seeds.":     {0, 3},
	} {
		if got := load(t, English).Ending(oware.Outcome{Ending: oware.Famine, Gathered: gathered}, oware.South); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryNameIsTranslated(t *testing.T) {
	untranslated := regexp.MustCompile(`[a-z]\.[a-z0-9]|<no value>`)
	for _, lang := range Languages() {
		c := load(t, lang)
		said := []string{c.Side(oware.South), c.Side(oware.North)}
		for level := 1; level <= 10; level++ {
			said = append(said, c.Computer(level), c.Strength(level))
		}
		for _, rules := range oware.AllRules() {
			for _, p := range c.HowToPlay(rules) {
				said = append(said, p.Name, p.Text)
			}
		}
		for _, v := range []oware.Violation{oware.GameOver, oware.NotYourPit, oware.EmptyPit, oware.MustFeed, oware.GrandSlam, oware.SingleSeed} {
			said = append(said, c.Illegal(&oware.IllegalMoveError{Violation: v}))
		}
		for _, e := range []oware.Ending{oware.Majority, oware.Famine, oware.Repetition, oware.Agreement, oware.Resignation, oware.Time, oware.Abandonment, oware.AgreedDraw} {
			o := oware.Outcome{Ending: e, Winner: oware.NorthWins, Gathered: [2]int{1, 2}}
			said = append(said, c.Ending(o, oware.South), c.Result(o))
		}
		for _, text := range said {
			if untranslated.MatchString(text) {
				t.Errorf("%s: %q", lang, text)
			}
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		load(b, French)
	}
}

func TestADrawOnAnOpenBoardNamesWhoLeft(t *testing.T) {
	c := load(t, English)
	for want, o := range map[string]oware.Outcome{
		"South left the game. With half of the seeds, South could no longer lose. A draw.":   {Ending: oware.Abandonment, Winner: oware.Draw, Score: [2]int{24, 9}},
		"North ran out of time. With half of the seeds, North could no longer lose. A draw.": {Ending: oware.Time, Winner: oware.Draw, Score: [2]int{9, 24}},
		"The players agreed to a draw. A draw.":                                              {Ending: oware.AgreedDraw, Winner: oware.Draw, Score: [2]int{9, 4}},
		"North left the game. South wins.":                                                   {Ending: oware.Abandonment, Winner: oware.SouthWins, Score: [2]int{2, 9}},
	} {
		if got := c.Ending(o, oware.South) + " " + c.Result(o); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMessagesAreFilledIn(t *testing.T) {
	messages := map[string]any{"seeds": map[string]any{"one": "{{.Count}} seed", "other": "{{.Count}} seeds"}, "won": "{{.Name}} won by {{.Count}}."}
	for _, lang := range Languages() {
		c := Over(lang, func(id string) any { return messages[id] })
		none := "0 seeds"
		if lang == French {
			none = "0 seed"
		}
		for want, got := range map[string]string{
			none:                   c.T("seeds", With{"Count": 0}),
			"1 seed":               c.T("seeds", With{"Count": 1}),
			"2 seeds":              c.T("seeds", With{"Count": 2}),
			"{{.Count}} won by 1.": c.T("won", With{"Name": "{{.Count}}", "Count": 1}),
			"unknown":              c.T("unknown"),
		} {
			if got != want {
				t.Errorf("%s: got %q, want %q", lang, got, want)
			}
		}
	}
}

func FuzzMessage(f *testing.F) {
	f.Add("{{.Count}} {{.")
	f.Fuzz(func(t *testing.T, message string) {
		c := Over(English, func(string) any { return message })
		if utf8.ValidString(message) && !utf8.ValidString(c.T("id", With{"Count": 1})) {
			t.Errorf("%q gave broken text", message)
		}
	})
}
