package record_test

import (
	"strings"
	"testing"

	"example.com/oware/record"
)

func TestResignationsAreReadInEveryLanguageAndTense(t *testing.T) {
	for want, phrases := range map[string][]string{
		"FfCb resignation north 0-0": {
			"resigns", "has resigned", "abandona", "abandonà", "ha abandonat", "va abandonar", "es rendeix", "s’ha rendit", "abandonó",
			"ABANDONÓ", "abandono\u0301", "ha abandonado", "se rinde", "se rindió", "abandonne", "abandonna", "abandonou", "desistiu", "rendeu-se",
			"White resigns", "P1 resigned", "Sud ha abandonat.", "Sur abandonó.", "Sud a abandonné.", "O Sul desistiu.",
		},
		"FfCb resignation south 0-0": {"Black resigns", "p2 resigns", "(North has resigned)", "Le Nord a abandonné", "El Norte se ha rendido"},
	} {
		for _, phrase := range phrases {
			for _, between := range []string{" ", "\n"} {
				if _, got := readText(t, "1. F f 2. C b"+between+phrase); got != want {
					t.Errorf("%q: got %q, want %q", between+phrase, got, want)
				}
			}
		}
	}
}

func TestAnEndingThatIsOverruledIsWarnedOfAndKept(t *testing.T) {
	const disagrees, notBorneOut = `"South resigns" disagrees with the stated result`, "the moves do not bear out the stated result, South resigns"
	for _, c := range []struct{ text, warning, kept string }{
		{"1. F f South resigns\n1-0", disagrees, "1-0 South resigns"},
		{"1. F f South resigns 1-0", disagrees, "1-0 South resigns"},
		{"1. F f 1-0 South resigns", disagrees, "1-0 South resigns"},
		{"1. F f 1-0 (South resigns)", disagrees, "1-0 South resigns"},
		{"1. F f\n1-0 South resigns", disagrees, "1-0 South resigns"},
		{"1. F f 1-0\nSouth resigns", disagrees, "1-0 South resigns"},
		{"[Result \"1-0\"]\n1. F f South resigns", disagrees, "1-0 South resigns"},
		{"[Result \"1-0\"]\n1. F f 0-1", `"0-1" disagrees with the stated result`, "1-0 0-1"},
		{typedGame + " South resigns", notBorneOut, "South resigns"},
		{typedGame + " 1-0 South resigns", notBorneOut, "1-0 South resigns"},
	} {
		reader := record.NewReader(strings.NewReader(c.text), record.Options{})
		r, err := reader.Read()
		if err != nil {
			t.Fatalf("%q: %v", c.text, err)
		}
		game, _ := r.Game()
		warnings, kept := reader.Warnings(), r.Tag("OriginalResult")
		if len(warnings) != 1 || !strings.Contains(warnings[0].Error(), c.warning) || kept != c.kept || game.Outcome().Winner != "south" {
			t.Errorf("%q: %v won, with the warnings %v and %q kept", c.text, game.Outcome().Winner, warnings, kept)
		}
	}
}
