package trf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/club/pairing"
	"example.com/oware/internal/testkit"
)

func sample(t testing.TB, edits ...string) string {
	data, err := os.ReadFile("testdata/spring.trf")
	testkit.Must(t, err)
	return strings.NewReplacer(edits...).Replace(strings.ReplaceAll(string(data), "\r", ""))
}

func read(t testing.TB, file string) crosstable.Table {
	t.Helper()
	table, err := Read(strings.NewReader(file))
	testkit.Must(t, err)
	return table
}

func TestTheSampleIsReadAndWrittenBack(t *testing.T) {
	table := read(t, sample(t))
	want := []crosstable.Player{
		{Name: "Inês Gonçalves", Rating: 1720, Entries: []crosstable.Entry{{Kind: crosstable.Forfeit, Opponent: 4, Side: oware.North, Halves: 2}, {Kind: crosstable.Played, Opponent: 1}}},
		{Name: "Ama Owusu", Rating: 1600, Entries: []crosstable.Entry{{Kind: crosstable.Played, Opponent: 1, Side: oware.North}, {Kind: crosstable.Played, Opponent: 5, Halves: 1}}},
		{Name: "Yaw", Entries: []crosstable.Entry{{Kind: crosstable.Forfeit, Opponent: 2}, {Halves: 1}, {Halves: 1}}},
	}
	if !reflect.DeepEqual(table.Players[1:4], want) || table.Rounds != 4 || table.Players[0].Entries[0].Wins != 1 || table.Players[4].Entries[0].Kind != crosstable.Bye {
		t.Errorf("got %+v", table)
	}
	var out strings.Builder
	heading := Heading{Name: "Spring\nOpen", Club: "Accra Oware Club", Start: time.Date(2026, 3, 14, 9, 0, 0, 0, time.UTC), Kind: "Swiss", Clock: "15+5"}
	table.Players[3].Entries = append(table.Players[3].Entries, crosstable.Entry{}) // too far ahead to be written
	testkit.Must(t, Write(&out, heading, table, table.Standings([]crosstable.TieBreak{crosstable.Buchholz}, false)))
	if out.String() != sample(t, "\n", "\r\n") {
		t.Errorf("wrote\n%s", &out)
	}
}

func TestOtherSpellingsGiveTheSameTable(t *testing.T) {
	clean := sample(t)
	encoded := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(clean)
		testkit.Must(t, err)
		return text
	}
	noPoints := func(file string) string { return regexp.MustCompile(`\d\.\d`).ReplaceAllString(file, "   ") }
	inBytes, ahead := sample(t, "Gonçalves  ", "Gonçalves", "Puig ", "Puig"), "0000 - H  0000 - H"
	for name, file := range map[string]string{
		"CR":                      sample(t, "\n", "\r"),
		"blanks":                  sample(t, "\n", "            \t\r\n\r\n "),
		"a mark":                  "\ufeff" + regexp.MustCompile(`(?s)XXR.*`).FindString(clean),
		"UTF-16":                  encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"Windows-1252":            encoded(charmap.Windows1252),
		"padded in bytes":         inBytes,
		"in bytes, no points":     noPoints(inBytes),
		"loose accents":           norm.NFD.String(clean),
		"loose, no points":        noPoints(norm.NFD.String(clean)),
		"loose accents in line":   norm.NFD.String(inBytes),
		"unrated games":           sample(t, "w 1", "w W", "b 0", "b l", "w =", "W d"),
		"lower case":              sample(t, "XXR", "xxr", "- U", "- u", "- H", "- h"),
		"TRF-2026":                sample(t, "XXR", "142", "XXC white1", "152 W\n240 H 003 0004\n240 Z 004 0001", ahead, "0000 - H"),
		"no first side":           sample(t, "XXC white1", ""),
		"decimal commas":          sample(t, ".", ","),
		"points counted ahead":    sample(t, "0.5    5", "1.0    5"),
		"a forfeit without sides": sample(t, "4 b +", "4 - +", "2 w -", "2 - -"),
		"byes without zeros":      sample(t, "0000 - U", "     - +"),
	} {
		if got, err := Read(strings.NewReader(file)); err != nil || !reflect.DeepEqual(got, read(t, clean)) {
			t.Errorf("%s: %v: %+v", name, err, got)
		}
	}
}

func TestWhatALineMayAdd(t *testing.T) {
	if got := read(t, sample(t, "XXC white1", "XXZ 1 4")).Players; len(got[0].Entries) != 3 || len(got[1].Entries) != 2 || got[3].Halves(9) != 2 {
		t.Errorf("XXZ: %+v", got)
	}
	if got := read(t, sample(t, "XXC white1", "", "3 w 1", "3 b 1", "1 b 0", "1 w 0")); got.FirstSide != oware.North {
		t.Error("the first side was not taken from round 1")
	}
	if got := read(t, sample(t, "2 b 1", "2 b", "1 w 0", "1 w", "2.0", "1.0")).Players[0]; got.Entries[1].Kind != crosstable.Pending {
		t.Errorf("a blank result: %+v", got)
	}
	const long = "Maria da Conceição Albuquerque e Vasconcelos"
	if got := read(t, sample(t, fmt.Sprintf("%-33s", "Ama Owusu"), long)).Players[2]; got.Name != long || got.Rating != 1600 {
		t.Errorf("a name that overflows: %+v", got)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for want, file := range map[string]string{
		"it has no players":                              "Name,Points\nAma,2\n",
		"not a text file":                                "PK\x03\x04",
		"line 1: it is longer":                           strings.Repeat("x", 5*maxLine),
		"larger than 16 MB":                              strings.Repeat(strings.Repeat(" ", maxLine-1)+"\n", maxBytes/maxLine+1),
		"line 12: it has a tab":                          sample(t, "Yaw  ", "Yaw\t"),
		"line 11: the rating must be in columns 49":      sample(t, "Owusu", "Owusu "),
		`line 9: round 2 is "2 b": the opponent's`:       sample(t, "2 b 1", "  2 b 1"),
		`line 9: round 1 is "3 w x": against an`:         sample(t, "3 w 1", "3 w x"),
		"needs a side":                                   sample(t, "3 w 1", "3 - 1"),
		"line 13: there is a player 7 but no player 5":   sample(t, "001    5", "001    7"),
		"line 13: player 4 is already on line 12":        sample(t, "001    5", "001    4"),
		"must be from 1 to 2000":                         sample(t, "001    5", "001 2001"),
		`line 9: player 1 has "1.5" points, but`:         sample(t, "2.0", "1.5"),
		"line 8 sets a scoring system":                   sample(t, "2.0", "6.0", "XXC white1", "BBW  3.0"),
		"meets player 5, who on line 13 has no opponent": sample(t, "3 w 1", "5 w 1"),
		"meets player 4, who on line 12 meets player 2":  sample(t, "3 w 1", "4 w 1"),
		`who on line 11 has the result "=" against`:      sample(t, "1 b 0", "1 b ="),
		"who on line 11 has the same side":               sample(t, "1 b 0", "1 w 0"),
		"player 9, who is not in the file":               sample(t, "3 w 1", "9 w 1"),
		"their own opponent":                             sample(t, "3 w 1", "1 w 1"),
		"line 7: the number of rounds is 1, but round 2": sample(t, "XXR 4", "XXR 1"),
		`line 7: the number of rounds is "FOUR"`:         sample(t, "XXR 4", "XXR four"),
		"line 8: player 6 is to be absent":               sample(t, "XXC white1", "XXZ 6"),
		"line 8: XXP keeps players apart":                sample(t, "XXC white1", "XXP 1 5"),
	} {
		if _, err := Read(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestANameCannotBreakTheColumns(t *testing.T) {
	for _, name := range []string{"", "a\r\n001    9\tb", strings.Repeat("Ɛ", 40), "Zoé 2.5 \u202e", "\xff\xfe", "王小明 🌰"} {
		table := read(t, sample(t))
		table.Players[2].Name = name
		var out strings.Builder
		testkit.Must(t, Write(&out, Heading{Name: name}, table, nil))
		got := read(t, out.String())
		if got.Players[2].Name = name; !reflect.DeepEqual(got, table) {
			t.Errorf("%q: %+v", name, got)
		}
	}
}

func TestTwoGamesDoNotFitARound(t *testing.T) {
	if err := Write(io.Discard, Heading{}, crosstable.Table{Games: 2}, nil); err == nil {
		t.Error("pairings of two games were written as single games")
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(sample(f)))
	f.Add([]byte(norm.NFD.String(sample(f, "XXC white1", "XXZ 1\n240 H 3 2", "b +", "- +"))))
	f.Fuzz(func(t *testing.T, file []byte) {
		table, err := Read(bytes.NewReader(file))
		if err != nil {
			return
		}
		if _, err := pairing.Swiss(table); err != nil && !errors.Is(err, pairing.ErrImpossible) && len(table.Players) <= pairing.MaxPlayers {
			t.Error(err)
		}
		standings := table.Standings(crosstable.TieBreaks, false)
		var out strings.Builder
		if Write(&out, Heading{}, table, standings) != nil {
			return
		}
		if again := read(t, out.String()).Standings(crosstable.TieBreaks, false); !reflect.DeepEqual(again, standings) {
			t.Errorf("%v became %v", standings, again)
		}
	})
}
