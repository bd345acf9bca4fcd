package match

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/oware"
)

func TestRandomOpenings(t *testing.T) {
	for moves, want := range map[int]int{0: 1, 2: 36, 4: 100, 40: 100} {
		openings := RandomOpenings(100, moves, oware.Abapa, 7)
		distinct := map[string]bool{}
		for _, opening := range openings {
			if len(opening) == moves {
				distinct[oware.Letters(opening)] = true
			}
		}
		if len(openings) != want || len(distinct) != want || !reflect.DeepEqual(openings, RandomOpenings(100, moves, oware.Abapa, 7)) {
			t.Errorf("%d moves: %d openings, %d distinct, want %d repeatably", moves, len(openings), len(distinct), want)
		}
	}
}

func TestReadOpenings(t *testing.T) {
	for text, want := range map[string]string{
		"# title\nFfCb\r\n\n1. A a 2. B # note\ncafe": "[[F f C b] [A a B] [C a F e]] <nil>",
		"Ff\nAaA":                     "line 2, move 3 (2. A): pit A is empty",
		"FfcB":                        "line 1, move 3 (2. c): c is one of North's",
		"# nothing":                   "no openings",
		"\ufeffFf\rAa\r":              "[[F f] [A a]] <nil>",
		strings.Repeat("A", 100_000):  "line 1, move 3",
		strings.Repeat("A", 16<<20+1): "limit of 16 MiB",
	} {
		if got := fmt.Sprint(ReadOpenings(strings.NewReader(text), oware.Abapa)); !strings.Contains(got, want) {
			t.Errorf("%.20q: got %s, want %s", text, got, want)
		}
	}
}

func TestParseFlags(t *testing.T) {
	for _, c := range [][2]string{
		{fmt.Sprint(ParseOdds("10ms,1s", ParseTime)), "[10ms 1s] <nil>"},
		{fmt.Sprint(ParseOdds("5", ParseCount)), "[5 5] <nil>"},
		{fmt.Sprint(ParseOdds(",10+0.1", ParseClock)), "[{0s 0s} {10s 100ms}] <nil>"},
		{fmt.Sprint(ParseOdds("1,2,3", ParseCount)), `"2,3" is not`},
		{fmt.Sprint(ParseClock("5m")), "is not seconds"},
		{fmt.Sprint(ParseSPRT("NaN,1")), "is not two"},
		{fmt.Sprint(ParseOption("a=b\nquit")), "is not NAME=VALUE"},
		{fmt.Sprint(ParseCommand("'my engine' $HOME `x`")), "[my engine $HOME `x`] <nil>"},
		{fmt.Sprint(ParseCommand("a | b")), "needs a shell"},
	} {
		if !strings.Contains(c[0], c[1]) {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestGoCommand(t *testing.T) {
	clocks := [2]Clock{{time.Second, 0}, {2 * time.Second, 30 * time.Millisecond}}
	if got := (Limits{Nodes: 9, Clock: clocks[0]}).command(clocks); got != "nodes 9 wtime 1000 btime 2000 binc 30" {
		t.Error(got)
	}
}

func FuzzParsers(f *testing.F) {
	for _, seed := range []string{"1. F f\ncafe # x", "10+0.1", "-5,5", `"a b" c`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		openings, _ := ReadOpenings(strings.NewReader(text), oware.Abapa)
		for _, opening := range openings {
			if again, err := parseOpening(oware.Letters(opening), oware.Abapa); !reflect.DeepEqual(again, opening) {
				t.Errorf("%v read back as %v, %v", opening, again, err)
			}
		}
		if clock, err := ParseClock(text); err == nil && (clock.Remaining < time.Millisecond || clock.Increment < 0) {
			t.Errorf("accepted %v", clock)
		}
		if test, err := ParseSPRT(text); err == nil && test.Verdict(Tally{}) != undecided {
			t.Errorf("%v is decided with no games", test)
		}
		if words, err := ParseCommand(text); err == nil && len(words) == 0 {
			t.Error("accepted an empty command")
		}
	})
}
