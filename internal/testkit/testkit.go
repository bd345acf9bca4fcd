// Package testkit holds what the tests of several packages need.
package testkit

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oware"
)

// Must ends the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Rows reads a file of tab-separated fields, without its comments.
func Rows(t testing.TB, path string) (rows [][]string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimRight(line, "\r\n"); line != "" && line[0] != '#' {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no rows", path)
	}
	return rows
}

// Public returns the path of a file of other people's data, which is kept in
// shared/public beside the checkout. It skips the test if the file is absent.
func Public(t testing.TB, name string) string {
	t.Helper()
	root := "."
	for range 6 {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
		root = filepath.Join(root, "..")
	}
	path := filepath.Join(root, "..", "shared", "public", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("%s is other people's data, not shipped with the project: %v", name, err)
	}
	return path
}

// Game plays moves, run together, from a position; "" is the start.
func Game(t testing.TB, rules oware.Rules, position, moves string) *oware.Game {
	t.Helper()
	start := oware.Start()
	if position != "" {
		if err := start.UnmarshalText([]byte(position)); err != nil {
			t.Fatal(err)
		}
	}
	game := oware.NewGameFrom(start, rules)
	for _, letter := range moves {
		move, err := oware.ParseMove(string(letter))
		if err != nil {
			t.Fatal(err)
		}
		Play(t, game, move)
	}
	return game
}

// Play makes a move that must be legal.
func Play(t testing.TB, game *oware.Game, move oware.Move) {
	t.Helper()
	if err := game.Play(move); err != nil {
		t.Fatalf("move %d in %v: %v", game.Len()+1, game.Position(), err)
	}
}

// PlayRandomly adds up to n random moves to a game, and returns it.
func PlayRandomly(game *oware.Game, n int, rng *rand.Rand) *oware.Game {
	for ; n > 0 && !game.Outcome().Over(); n-- {
		legal := game.Legal()
		_ = game.Play(legal[rng.IntN(len(legal))]) // a legal move cannot fail
	}
	return game
}

// RandomPosition scatters so many seeds over the pits, and shares the rest evenly.
func RandomPosition(seeds int, rng *rand.Rand) oware.Position {
	var pits [oware.Pits]int
	for range seeds {
		pits[rng.IntN(oware.Pits)]++
	}
	rest := 48 - seeds
	p, err := oware.NewPosition(pits, [2]int{rest / 2, rest - rest/2}, oware.Side(rng.IntN(2)))
	if err != nil {
		panic(err)
	}
	return p
}

// WithSecondMove plays random games of Ouri until it has one in which a side moves twice running.
func WithSecondMove(rng *rand.Rand) *oware.Game {
	for {
		game := PlayRandomly(oware.NewGame(oware.Ouri), 200, rng)
		for n := range game.Len() - 1 {
			if game.Account(n).Again {
				return game
			}
		}
	}
}
