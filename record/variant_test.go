package record_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/testkit"
	"example.com/oware/record"
)

func named(variant, moves string) string { return fmt.Sprintf("[Variant %q]\n%s", variant, moves) }

func TestTheNamesOfRuleSets(t *testing.T) {
	for want, names := range map[string][]string{
		"F ouri":            {"Ouri", "Oware Ouri", "ouril", "Oware (Uril)", "Ouri rules"},
		"F ayo":             {"Ayo", "Oware Ayo", "Ayo olopon", "Oware Ayo Olopon", "Ayò ọlọ́pọ́n"},
		"F":                 {"Warri", "Awalé", "Oware Warri", "Oware", "Ouri Abapa"},
		"F traditional":     {"Ouri Traditional"},
		"relay-game@1":      {"Nam-Nam", "Oware Nam Nam", "Ayoayo", "Ayo-ayo"},
		"unknown-variant@1": {"Ayo Ouril"},
	} {
		for _, name := range names {
			if _, got := readText(t, named(name, "F")); got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	}
}

const (
	// In slamReady, F takes North's whole row, and under Ouri E must follow.
	slamReady = "0-0-0-2-3-2-1-2-0-0-0-0-15-23-S"
	// ouriGame ends at 25 seeds, after a slam and a second move.
	ouriGame = "BaAbCfEaAbBeEcCdBeAaEfCFfD"
)

func TestAGameThatDoesNotFitItsRules(t *testing.T) {
	const lastSlam = "2-1-0-0-2-2-2-1-0-0-0-0-20-18-S" // F makes 25 seeds, if a slam harvests
	for _, c := range [][3]string{
		{"Ouri", "AfA", "AfA (other-moves@2)"},
		{"Ouri (Portugal)", "Af", "Af ouri"},
		{"Oware Ouri", "AfA", "AfA (other-moves@2)"},
		{"Ouril", "AfA", "illegal-move@2"},
		{"Ouri", "AfAfA", "illegal-move@2"},
		{"Ouri", slamReady + " moves Fa", slamReady + " Fa (other-moves@2)"},
		{"Ouri", slamReady + " moves F 22-26", slamReady + " F ouri (wrong-result@2)"},
		{"Ouri", slamReady + " moves F 20-28", slamReady + " F agreement north 20-28 (other-moves@1)"},
		{"Ouri", slamReady + " moves F 25-23", slamReady + " F ouri agreement south 25-23"},
		{"Ouri", lastSlam + " moves Fa", lastSlam + " Fa (other-moves@2)"},
		{"Ouril", lastSlam + " moves Fa", lastSlam + " Fa playstrategy (other-moves@2)"},
		{"Ouril", ouriGame + "a", "illegal-move@2"},
		{"Ayo", typedGame + "d", typedGame + "d traditional (other-moves@2)"},
	} {
		if _, got := readText(t, named(c[0], c[1])); got != c[2] {
			t.Errorf("%s, %s: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
	if _, got := readAll(t, strings.NewReader(named("Ouri", "AfA")), record.Options{Rules: oware.Ouri, ForceRules: true}); got != "illegal-move@2" {
		t.Errorf("with forced rules: got %q", got)
	}
}

func TestASecondMoveIsNoLostMove(t *testing.T) {
	for moves, want := range map[string]string{
		"1. f 2. e a":               slamReady + " FEa ouri",
		"1. f e a":                  slamReady + " FEa ouri",
		"#;South;North\n1;f;\n2;e;": slamReady + " FE ouri",
		"#;South;North\n1;d;\n2;a;": "lost-move@5",
		"1. F a 2. A b":             "lost-move@3",
	} {
		if _, got := readText(t, named("Ouril", `[FEN "`+slamReady+"\"]\n"+moves)); got != want {
			t.Errorf("%q: got %q, want %q", moves, got, want)
		}
	}
	if _, got := readText(t, "FFa, then\n"+named("Ouri", "F")); got != "F ouri (ignored-text@1)" {
		t.Errorf("moves in a title: got %q", got)
	}
}

// sheetOf lays moves out in numbered rows of two cells. A second move shares its side's cell, or else begins a row.
func sheetOf(moves []oware.Move, shared bool, between string) string {
	var rows [][2]string
	for i, m := range moves {
		if again := i > 0 && moves[i-1].Side() == m.Side(); i == 0 || again && !shared || !again && m.Side() == oware.South {
			rows = append(rows, [2]string{})
		}
		cell := &rows[len(rows)-1][m.Side()]
		*cell = strings.TrimSpace(*cell + " " + m.String())
	}
	var text strings.Builder
	for i, row := range rows {
		fmt.Fprint(&text, i+1, between, row[0], between, row[1], "\n")
	}
	return text.String()
}

func TestEveryWayToWriteMovesIsReadBack(t *testing.T) {
	rng, twice := rand.New(rand.NewPCG(4, 4)), regexp.MustCompile("[A-F]{2}|[a-f]{2}")
	for _, rules := range oware.AllRules() {
		for n := range 12 {
			game := testkit.PlayRandomly(oware.NewGame(rules), 200, rng)
			if rules == oware.Ouri {
				game = testkit.WithSecondMove(rng)
			}
			letters, r := oware.Letters(game.Moves()), record.New(game)
			if twice.MatchString(letters) != (rules == oware.Ouri) {
				t.Fatalf("%v: %s", rules, letters)
			}
			_, numbered, _ := strings.Cut(write(t, record.OGN, r), "\n\n")
			forms := []string{letters, numbered, write(t, record.PlayStrategy, r), regexp.MustCompile(".{9}").ReplaceAllString(letters, "$0\n")}
			for _, between := range []string{" ", ";", ",", "\t"} {
				forms = append(forms, sheetOf(game.Moves(), n%2 == 0, between))
				if between != " " {
					forms = append(forms, "#"+between+"South"+between+"North\n"+sheetOf(game.Moves(), n%2 == 0, between))
				}
			}
			for _, form := range forms {
				for _, text := range []string{form, strings.ToLower(form), strings.ToUpper(form)} {
					read, summary := readAll(t, strings.NewReader(text), record.Options{Rules: rules})
					if len(read) != 1 || read[0].Rules != rules || shape(read[0].Main) != shape(r.Main) || strings.Contains(summary, "@") {
						t.Fatalf("%v: %s was read as %s from\n%s", rules, letters, summary, text)
					}
				}
			}
		}
	}
}

func TestASecondMoveIsNumbered(t *testing.T) {
	const start, moves = "1-1-1-0-0-0-8-2-1-0-0-13-10-11-N", "1... a+6 (1... b 2. A) 2... f"
	records, _ := readText(t, named("Ouri", start+" moves a (b A) f"))
	if got := write(t, record.OGN, records...); !strings.Contains(got, moves) {
		t.Errorf("%q is missing from %s", moves, got)
	}
	records, _ = readText(t, named("Ouri", start+" moves af"))
	if got := write(t, record.OGN, records...); !strings.Contains(got, "1... a+6 2... f") {
		t.Errorf("got %s", got)
	}
}
