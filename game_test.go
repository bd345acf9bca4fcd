package oware_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/testkit"
)

const (
	twoSeeds  = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"
	oneCircle = "FfAaBbCcDdEe"
	slamBoard = "1-0-0-0-0-2-1-2-0-0-0-0-21-21-S"
)

func TestSowingExamples(t *testing.T) {
	for before, after := range map[string]string{
		"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S":  "4-4-4-0-5-5-5-5-4-4-4-4-0-0-N",
		"6-0-4-14-2-4-4-0-2-4-5-0-3-0-S": "7-1-5-0-4-6-6-1-3-5-6-1-3-0-N",
	} {
		if got := testkit.Game(t, oware.Traditional, before, "D").Position().String(); got != after {
			t.Errorf("D in %s gave %s, want %s", before, got, after)
		}
	}
}

func TestIllegalMovesNameTheirRule(t *testing.T) {
	for _, c := range []struct {
		rules    oware.Rules
		position string
		move     oware.Move
		want     oware.Violation
		words    string
	}{
		{oware.Abapa, "", 6, oware.NotYourPit, "a is one of North's pits and South is to move"},
		{oware.Abapa, "", 12, oware.NotYourPit, "no pit number 12"},
		{oware.Abapa, twoSeeds, 0, oware.EmptyPit, "pit A is empty"},
		{oware.Abapa, "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S", 0, oware.MustFeed, "North has no seeds"},
		{oware.Awari, slamBoard, 5, oware.GrandSlam, "all of North's seeds"},
		{oware.Ayo, slamBoard, 5, oware.GrandSlam, "all of North's seeds"},
		{oware.Ouri, "1-2-0-0-0-0-1-0-0-0-0-0-22-22-S", 0, oware.SingleSeed, "a single seed"},
		{oware.Ouri, "1-0-0-0-0-2-0-0-0-0-0-0-23-22-S", 0, oware.MustFeed, "North has no seeds"},
		{oware.Abapa, "1-0-0-0-0-0-1-0-0-0-0-0-25-21-S", 0, oware.GameOver, "the game is over"},
	} {
		game := testkit.Game(t, c.rules, c.position, "")
		err, ok := errors.AsType[*oware.IllegalMoveError](game.Play(c.move))
		if !ok || err.Violation != c.want || !strings.Contains(err.Error(), c.words) || game.Len() != 0 {
			t.Errorf("%v in %q: got %v, want %s", c.move, c.position, err, c.want)
		}
	}
}

func TestEndings(t *testing.T) {
	const majority = "0-0-0-0-0-1-1-0-0-3-0-0-23-20-S"
	const half, wonBySouth = "0-0-0-0-0-1-1-0-0-3-0-0-24-19-S", "FeDcBdEdFbCaAfFe"
	southFlags := func(g *oware.Game) error { return g.LoseOnTime(oware.South) }
	leave := func(g *oware.Game) error { return g.Abandon(oware.South) }
	declare := func(e oware.Ending, w oware.Winner) func(*oware.Game) error {
		return func(g *oware.Game) error { return g.Declare(e, w) }
	}
	resign := func(g *oware.Game) error { return g.Resign(oware.South) }
	flag := func(g *oware.Game) error { return g.LoseOnTime(oware.North) }
	for _, c := range []struct {
		rules           oware.Rules
		position, moves string
		decide          func(*oware.Game) error
		want            string
	}{
		{oware.Abapa, majority, "F", nil, "{majority south [25 20] [0 0]}"},
		{oware.Traditional, majority, "F", nil, "{ south [25 20] [0 0]}"},
		{oware.Traditional, majority, "F", (*oware.Game).Finish, "{majority south [25 20] [0 0]}"},
		{oware.Traditional, majority, "F", resign, "{majority south [25 20] [0 0]}"},
		{oware.Traditional, "", wonBySouth, southFlags, "{majority south [26 8] [0 0]}"},
		{oware.Traditional, "", wonBySouth, leave, "{majority south [26 8] [0 0]}"},
		{oware.Traditional, "", wonBySouth, flag, "{majority south [26 8] [0 0]}"},
		{oware.Traditional, "", wonBySouth, declare(oware.Time, oware.NorthWins), "{time north [26 8] [0 0]}"},
		{oware.Abapa, half, "", southFlags, "{time draw [24 19] [0 0]}"},
		{oware.Abapa, half, "", leave, "{abandonment draw [24 19] [0 0]}"},
		{oware.Abapa, half, "", resign, "{resignation north [24 19] [0 0]}"},
		{oware.Abapa, half, "", flag, "{time south [24 19] [0 0]}"},
		{oware.Abapa, half, "", declare(oware.AgreedDraw, ""), "{draw draw [24 19] [0 0]}"},
		{oware.Abapa, "", "", leave, "{abandonment north [0 0] [0 0]}"},
		{oware.Awari, majority, "", (*oware.Game).Agree, "{agreement draw [24 24] [1 4]}"},
		{oware.Abapa, "", "", flag, "{time south [0 0] [0 0]}"},
		{oware.Abapa, "1-0-0-0-0-0-0-0-0-0-0-0-24-23-S", "", nil, "{famine south [25 23] [1 0]}"},
		{oware.Abapa, twoSeeds, oneCircle, nil, "{repetition draw [24 24] [1 1]}"},
		{oware.Traditional, twoSeeds, strings.Repeat(oneCircle, 1000), nil, "{  [23 23] [0 0]}"},
		{oware.Abapa, "0-0-0-0-0-0-1-0-0-0-0-1-23-23-N", "fAaBbCcDdEeF", nil, "{repetition north [23 25] [0 2]}"},
		{oware.Awari, "0-0-0-0-0-0-1-0-0-0-0-1-23-23-N", "fAaBbCcDdEeF", nil, "{repetition draw [24 24] [1 1]}"},
		{oware.PlayStrategy, "0-0-0-0-0-0-1-0-0-0-0-1-23-23-N", "fAaBbCcDdEeFf", nil, "{repetition draw [24 24] [1 1]}"},
		{oware.Abapa, slamBoard, "F", nil, "{  [21 21] [0 0]}"},
		{oware.Awari, "0-0-0-0-0-2-1-2-0-0-0-0-19-24-S", "F", nil, "{famine draw [24 24] [0 0]}"},
	} {
		game := testkit.Game(t, c.rules, c.position, c.moves)
		onBoard := game.Outcome()
		if c.decide != nil {
			if err := c.decide(game); err != nil {
				t.Fatal(err)
			}
		}
		if got := fmt.Sprint(game.Outcome()); got != c.want {
			t.Errorf("%q %.20s under %v: got %s, want %s", c.position, c.moves, c.rules, got, c.want)
		}
		if game.Outcome().Over() && !errors.Is(game.Agree(), oware.ErrGameOver) {
			t.Errorf("%q: a finished game ended again", c.position)
		}
		if c.decide != nil && (!game.Undo() || game.Outcome() != onBoard || game.Len() != len(c.moves)) {
			t.Errorf("%q: undo did not take back just the decision", c.position)
		}
	}
	if err := oware.NewGame(oware.Traditional).Finish(); !errors.Is(err, oware.ErrNoMajority) {
		t.Errorf("finishing without 25 seeds: %v", err)
	}
	for _, ending := range []oware.Ending{"", oware.Famine, oware.Resignation, oware.Time, oware.AgreedDraw} {
		if game := testkit.Game(t, oware.Traditional, "", wonBySouth); game.Declare(ending, oware.Draw) == nil || game.Outcome().Over() {
			t.Errorf("a won game was declared drawn by %q", ending)
		}
	}
}

func TestAccounts(t *testing.T) {
	for _, c := range []struct{ position, move, want string }{
		{"6-0-4-14-2-4-4-0-2-4-5-0-3-0-S", "D", "[E F a b c d e f A B C E F a] true [] []"},
		{"0-0-0-0-0-3-1-2-1-0-4-0-17-20-S", "F", "[a b c] false [{c 2} {b 3} {a 2}] []"},
		{slamBoard, "F", "[a b] false [] [{b 3} {a 2}]"},
	} {
		a := testkit.Game(t, oware.Abapa, c.position, c.move).Account(0)
		if got := fmt.Sprint(a.Sown, a.Skipped, a.Harvest, a.Cancelled); got != c.want {
			t.Errorf("%s in %s: got %s, want %s", c.move, c.position, got, c.want)
		}
	}
	last := testkit.Game(t, oware.Abapa, twoSeeds, oneCircle).Account(11)
	if !last.Repeats || last.Outcome.Gathered != [2]int{1, 1} {
		t.Errorf("the last move of a circle: %+v", last)
	}
}

func TestBadPositionsNameTheirFault(t *testing.T) {
	for text, want := range map[string]string{
		"4-4-4":                          "12 pits, 2 stores",
		"4-4-x-4-4-4-4-4-4-4-4-4-0-0-S":  `pit C is given as "x"`,
		"4-4-4-4-4-4-4-4-4-4-4-4-0-99-S": "North's store cannot hold 99",
		"4-4-4-4-4-4-4-4-4-4-4-4-0-1-S":  "hold 49 seeds",
		"4-4-4-4-4-4-4-4-4-4-4-4-0-0-W":  "must be S or N",
	} {
		if _, err := oware.ParsePosition(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	f.Add(oware.Start().String())
	f.Add("0-0-0-0-0-0-0-0-0-0-0-48-0-0-n")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := oware.ParsePosition(text)
		if err != nil {
			return
		}
		if again, err := oware.ParsePosition(p.String()); err != nil || again != p {
			t.Fatalf("%q came back as %v, %v", text, again, err)
		}
		game := oware.NewGameFrom(p, oware.Traditional)
		for _, m := range game.Legal() {
			if a, _ := game.Preview(m); len(a.Sown) != p.Seeds(m) {
				t.Fatalf("%v in %v sowed %v", m, p, a.Sown)
			}
		}
	})
}

func TestAMoveAgainTakesANewNumber(t *testing.T) {
	for position, want := range map[string]string{
		"0-0-0-2-3-2-1-2-0-0-0-0-15-23-S": "1.F 2.E 2...a",
		"1-2-0-0-0-0-0-0-0-2-3-2-23-15-N": "1...f 2...e 3.A",
	} {
		game := testkit.Game(t, oware.Ouri, position, "")
		fresh := game.MoveNumber(1)
		moves := strings.Map(func(r rune) rune {
			if r < 'A' {
				return -1
			}
			return r
		}, want)
		game = testkit.Game(t, oware.Ouri, position, moves).Clone()
		var got []string
		for n, m := range game.Moves() {
			got = append(got, game.MoveNumber(n)+m.String())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %v, want %s", got, want)
		}
		for game.Undo() {
		}
		if game.MoveNumber(1) != fresh {
			t.Errorf("after undoing %s the second move is %s, want %s", want, game.MoveNumber(1), fresh)
		}
	}
}
