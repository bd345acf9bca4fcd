package tui

import (
	"regexp"
	"strings"
	"testing"

	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

// untranslated matches a message's id or a placeholder left without a value.
var untranslated = regexp.MustCompile(`[a-z]\.[a-z]|<no value>`)

func converse(t *testing.T, o Options, input string) (said, refused string) {
	t.Helper()
	var out, errOut strings.Builder
	testkit.Must(t, Dialogue(t.Context(), o, strings.NewReader(input), &out, &errOut))
	return out.String(), errOut.String()
}

func TestEveryCommandWorksInEveryLanguage(t *testing.T) {
	script := []string{"help", "rules", "board", "hint", "stop", "no", "stop", "yes", "undo", "resign", "undo", "finish", "rematch", "quit", "undo"}
	for _, lang := range locale.Languages() {
		o := options(t, lang, decided, people)
		var own []string
		for _, name := range script {
			own = append(own, o.Words.T("command."+name))
		}
		want, _ := converse(t, o, strings.Join(script, "\n"))
		for _, input := range []string{strings.Join(own, "\n"), strings.ToUpper(fold(strings.Join(own, " \r\n")))} {
			if got, refused := converse(t, o, input); got != want || refused != "" || untranslated.MatchString(got) {
				t.Errorf("%s: %q gave\n%s%s", lang, input, got, refused)
			}
		}
	}
}

func TestAnUnchangedBoardIsNotReadAgain(t *testing.T) {
	for _, input := range []string{"resign", "stop\nyes", "h\n?\nq\na"} {
		if said, refused := converse(t, options(t, locale.English, opening, people), input); strings.Count(said, "Store:") != 2 || refused != "" {
			t.Errorf("%q gave\n%s%s", input, said, refused)
		}
	}
}

func TestALongLineIsDroppedWhole(t *testing.T) {
	for _, length := range []int{maxLine + 1, maxLine + 2, 2*maxLine + 4, 1 << 20} {
		said, refused := converse(t, options(t, locale.English, opening, people), strings.Repeat(" ", length-1)+"a\nb\n")
		if refused != "That line is over 256 bytes long and was ignored.\n" || !strings.Contains(said, "South sowed 4 seeds from pit B") {
			t.Errorf("%d bytes gave\n%s%s", length, said, refused)
		}
	}
}

func FuzzDialogue(f *testing.F) {
	for _, input := range []string{"a\nb\nundo\nstop\nyes", "\x1b[2J\n\xff\n7\n", "resign\nrematch\nhint\n1"} {
		f.Add(input)
	}
	o := options(f, locale.English, opening, asSouth)
	f.Fuzz(func(t *testing.T, input string) {
		if said, refused := converse(t, o, input); strings.ContainsAny(said+refused, "\x1b\r\a\x00") {
			t.Errorf("control characters in %q", said+refused)
		}
	})
}
