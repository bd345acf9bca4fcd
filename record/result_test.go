package record_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/oware/internal/testkit"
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

func TestStoredResultsStandAndOthersAreHeldToTheRules(t *testing.T) {
	const (
		won  = "[Variant \"Oware Traditional\"]\n1. F e 2. D c 3. B d 4. E d 5. F b 6. C a 7. A f 8. F e "
		half = "[FEN \"0-0-0-0-0-1-1-0-0-3-0-0-24-19-S\"]\n"
	)
	tags := func(termination, winner string) string {
		return "[Termination \"" + termination + "\"]\n[Winner \"" + winner + "\"]\n"
	}
	for _, c := range []struct {
		text, want string
		warnings   int
	}{
		{tags("time", "North") + won + "26-8", "time north [26 8]", 0},
		{tags("resignation", "South") + won + "26-8", "resignation south [26 8]", 0},
		{tags("time", "North") + half + "24-19", "time north [24 19]", 0},
		{tags("abandonment", "Draw") + half + "24-19", "abandonment draw [24 19]", 0},
		{tags("abandonment", "North") + "1. F f 0-0", "abandonment north [0 0]", 0},
		{tags("draw", "Draw") + half + "24-19", "draw draw [24 19]", 0},
		{tags("Time forfeit", "") + won + "0-1", "majority south [26 8]", 1},
		{tags("Time forfeit", "") + half + "0-1", "time draw [24 19]", 1},
		{tags("Time forfeit", "") + half + "1/2-1/2", "time draw [24 19]", 0},
		{won + "North resigns", "majority south [26 8]", 0},
		{won + "0-1", " south [26 8]", 1},
		{won + "1/2-1/2", " south [26 8]", 1},
		{"1. F 1/2-1/2", "draw draw [0 0]", 0},
	} {
		text := c.text
		for _, warnings := range []int{c.warnings, 0} { // as given, then as we write it
			reader := record.NewReader(strings.NewReader(text), record.Options{})
			r, err := reader.Read()
			testkit.Must(t, err)
			game, err := r.Game()
			testkit.Must(t, err)
			o := game.Outcome()
			if got := fmt.Sprint(o.Ending, " ", o.Winner, " ", o.Score); got != c.want || len(reader.Warnings()) != warnings {
				t.Errorf("%q: got %q and %v, want %q", text, got, reader.Warnings(), c.want)
			}
			var written strings.Builder
			testkit.Must(t, record.NewWriter(&written, record.OGN).Write(r))
			text = written.String()
		}
	}
}
