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

func TestMoveVectors(t *testing.T) {
	for _, row := range testkit.Rows(t, "testdata/moves.tsv") {
		game := testkit.Game(t, oware.Abapa, row[1], "")
		var got []string
		for _, m := range game.Legal() {
			testkit.Play(t, game, m)
			got = append(got, fmt.Sprintf("%v=%v", m, game.Position()))
			game.Undo()
		}
		if strings.Join(got, " ") != row[2] {
			t.Errorf("%s %s:\n got %v\nwant %s", row[0], row[1], got, row[2])
		}
	}
}

func TestGameVectors(t *testing.T) {
	for _, row := range testkit.Rows(t, "testdata/games.tsv") {
		game := testkit.Game(t, oware.Abapa, "", row[3])
		o := game.Outcome()
		got := fmt.Sprintf("%s %d-%d %v", o.Ending, o.Score[0], o.Score[1], game.Position())
		if want := strings.Join(row[:3], " "); got != want {
			t.Errorf("%s: got %s, want %s", row[3], got, want)
		}
	}
}

func TestPerftVectors(t *testing.T) {
	for _, row := range testkit.Rows(t, "testdata/perft.tsv") {
		depth, _ := strconv.Atoi(row[1])
		if testing.Short() && depth > 10 {
			continue
		}
		b := board.Board(testkit.Game(t, oware.Abapa, row[0], "").Position())
		if got := b.Perft(depth, board.Abapa, true); fmt.Sprint(got) != row[2] {
			t.Errorf("%s to depth %d: got %d, want %s", row[0], depth, got, row[2])
		}
		if depth <= 10 && fmt.Sprint(b.Perft(depth, board.Abapa, false)) != row[2] {
			t.Errorf("%s to depth %d: playing the last moves gives another count", row[0], depth)
		}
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
