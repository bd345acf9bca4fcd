package oware_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/testkit"
)

func TestVectors(t *testing.T) {
	for _, kind := range []string{"moves", "games", "perft"} {
		for _, row := range testkit.Rows(t, "testdata/"+kind+".tsv") {
			checks[strings.TrimSuffix(kind, "s")](t, oware.Abapa, row)
		}
	}
	for _, row := range testkit.Rows(t, "testdata/local-rules.tsv") {
		rules, err := oware.ParseRules(row[0])
		testkit.Must(t, err)
		checks[strings.TrimSuffix(row[1], "s")](t, rules, row[2:])
	}
}

var checks = map[string]func(*testing.T, oware.Rules, []string){"move": checkMoves, "game": checkGame, "perft": checkPerft}

func checkMoves(t *testing.T, rules oware.Rules, row []string) {
	game := testkit.Game(t, rules, row[1], "")
	var got []string
	for _, m := range game.Legal() {
		testkit.Play(t, game, m)
		got = append(got, fmt.Sprintf("%v=%v", m, game.Position()))
		game.Undo()
	}
	if strings.Join(got, " ") != row[2] {
		t.Errorf("%s %s under %v:\n got %v\nwant %s", row[0], row[1], rules, got, row[2])
	}
}

func checkGame(t *testing.T, rules oware.Rules, row []string) {
	game := testkit.Game(t, rules, "", row[3])
	o := game.Outcome()
	got := fmt.Sprintf("%s %d-%d %v", o.Ending, o.Score[0], o.Score[1], game.Position())
	if want := strings.Join(row[:3], " "); got != want {
		t.Errorf("%s under %v: got %s, want %s", row[3], rules, got, want)
	}
}

func checkPerft(t *testing.T, rules oware.Rules, row []string) {
	depth, _ := strconv.Atoi(row[1])
	if testing.Short() && depth > 10 {
		return
	}
	b := board.Board(testkit.Game(t, rules, row[0], "").Position())
	if got := b.Perft(depth, board.Rules(rules), true); fmt.Sprint(got) != row[2] {
		t.Errorf("%s under %v to depth %d: got %d, want %s", row[0], rules, depth, got, row[2])
	}
	if depth <= 10 && fmt.Sprint(b.Perft(depth, board.Rules(rules), false)) != row[2] {
		t.Errorf("%s under %v to depth %d: playing the last moves gives another count", row[0], rules, depth)
	}
}

func TestPublicGames(t *testing.T) {
	for _, row := range testkit.Rows(t, testkit.Public(t, "games.tsv")) {
		for i, rules := range []oware.Rules{oware.Abapa, oware.PlayStrategy, oware.Traditional} {
			game := oware.NewGame(rules)
			for game.Len() < len(row[4]) && !game.Outcome().Over() {
				move, _ := oware.ParseMove(row[4][game.Len():][:1])
				testkit.Play(t, game, move)
			}
			o := game.Outcome()
			if !o.Over() {
				o.Ending = "unfinished"
			}
			if got := fmt.Sprintf("%s %d-%d at %d", o.Ending, o.Score[0], o.Score[1], game.Len()); got != row[1+i] {
				t.Errorf("%s under %v: got %s, want %s", row[0], rules, got, row[1+i])
			}
		}
	}
}
