package match

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/record"
)

func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "fake" {
		fakeEngine(os.Args[2])
		return
	}
	// Otherwise each fake engine built with -race sleeps for a second at exit.
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	os.Exit(m.Run())
}

// fakeEngine plays its first legal move, or misbehaves as told. It never moves
// while its book is on.
func fakeEngine(behaviour string) {
	book, rules, game := true, oware.Traditional, oware.NewGame(oware.Traditional)
	for scanner := bufio.NewScanner(os.Stdin); scanner.Scan(); {
		words := strings.Fields(scanner.Text())
		switch words[0] {
		case "uci":
			if behaviour != "mute" {
				fmt.Printf("id name %s \"1\"\n\noption name OwnBook type check default true\n", behaviour)
				if behaviour != "plain" {
					fmt.Println("option name Rules type string")
				}
				fmt.Println("uciok")
			}
		case "setoption":
			book = book && scanner.Text() != "setoption name OwnBook value false"
			if words[2] == "Rules" {
				rules, _ = oware.ParseRules(words[4])
			}
		case "isready":
			fmt.Println("readyok")
		case "position":
			game = oware.NewGame(rules)
			for _, letter := range strings.Join(words[min(3, len(words)):], "") {
				move, _ := oware.ParseMove(string(letter))
				_ = game.Play(move)
			}
		case "go":
			switch {
			case behaviour == "crash":
				os.Exit(3)
			case behaviour == "hang":
				time.Sleep(time.Minute)
			case behaviour == "misspelt":
				fmt.Println("BestMove A")
			case behaviour == "illegal" || book:
				fmt.Println("bestmove 0000")
			default:
				if behaviour == "slow" {
					time.Sleep(30 * time.Millisecond)
				}
				fmt.Println("info depth 1\nbestmove", game.Legal()[0])
			}
		case "quit":
			return
		}
	}
}

func fakeMatch(first string) Config {
	player := func(behaviour string) Player {
		return Player{Command: []string{os.Args[0], "fake", behaviour}, Limits: Limits{Depth: 1}}
	}
	return Config{
		Players: [2]Player{player(first), player("sound")}, Games: 2, Concurrency: 1,
		Openings: RandomOpenings(20, 4, oware.Abapa, 1), Timeout: time.Minute,
	}
}

func play(t *testing.T, config Config) (tally Tally, games []Game) {
	t.Helper()
	tally, err := Run(t.Context(), config, func(g Game, _ Tally) error {
		games = append(games, g)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return tally, games
}

func TestEqualEnginesShareEveryPair(t *testing.T) {
	for _, rules := range oware.AllRules() {
		config := fakeMatch("sound")
		config.Games, config.Concurrency, config.Rules = 12, 2, rules
		config.Openings = RandomOpenings(6, 4, rules, 1)
		tally, games := play(t, config)
		if tally.Pairs != [5]int{2: 6} || tally.Forfeits != [2]int{} {
			t.Errorf("%v: %+v", rules, tally)
		}
		for _, game := range games {
			if ending := game.Outcome().Ending; ending == "" || rules == oware.Traditional && ending == oware.Majority {
				t.Errorf("%v: game %d has the ending %q", rules, game.Number, ending)
			}
		}
	}
}

func TestMisconductLosesAndTheEngineRestarts(t *testing.T) {
	for _, c := range []struct {
		behaviour string
		limits    Limits
		options   []Option
		want      fault
		detail    string
	}{
		{"crash", Limits{Depth: 1}, nil, crash, "waiting for bestmove: the engine exited (exit status 3)"},
		{"illegal", Limits{Depth: 1}, nil, illegalMove, `"0000" is not a pit`},
		{"sound", Limits{Depth: 1}, []Option{{"ownbook", "true"}}, illegalMove, `"0000" is not a pit`},
		{"hang", Limits{Time: 5 * time.Millisecond}, nil, overstep, "took longer than 5ms"},
		{"slow", Limits{Clock: Clock{Remaining: 50 * time.Millisecond}}, nil, overstep, "took longer than"},
		{"hang", Limits{Depth: 1}, nil, hang, "waiting for bestmove: no answer in 2s"},
		{"misspelt", Limits{Depth: 1}, nil, hang, `its last line was "BestMove A"`},
	} {
		t.Run(c.behaviour, func(t *testing.T) {
			t.Parallel()
			config := fakeMatch(c.behaviour)
			config.Players[0].Limits, config.Players[0].Options = c.limits, c.options
			if c.want == hang {
				config.Timeout = 2 * time.Second
			}
			tally, games := play(t, config)
			if tally.Losses != 2 || tally.Forfeits != [2]int{2, 0} {
				t.Fatalf("%+v", tally)
			}
			for i, game := range games {
				if game.Forfeit.fault != c.want || game.Forfeit.Side != oware.Side(i) || !strings.Contains(game.Forfeit.detail, c.detail) {
					t.Errorf("game %d: %v by %v", game.Number, game.Forfeit.Side, game.Forfeit)
				}
			}
		})
	}
}

func TestAnEngineThatCannotStartIsAnError(t *testing.T) {
	mute, missing, unknown := fakeMatch("mute"), fakeMatch(""), fakeMatch("sound")
	mute.Timeout = 50 * time.Millisecond
	missing.Players[1].Command = []string{"./no-such-engine"}
	unknown.Players[0].Options = []Option{{"Skill", "3"}}
	plain := fakeMatch("plain")
	plain.Rules = oware.Awari
	for want, config := range map[string]Config{
		"uciok: no answer in 50ms; an engine must flush": mute,
		"second engine, ./no-such":                       missing, `no option "Skill"`: unknown, "no Rules option": plain,
	} {
		if _, err := Run(t.Context(), config, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestInterruptionKeepsTheTallyAndBlamesNobody(t *testing.T) {
	config := fakeMatch("sound")
	config.Games, config.Concurrency = 1000, 2
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	tally, err := Run(ctx, config, func(Game, Tally) error {
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) || tally.Games() == 0 || tally.Games() == 1000 || tally.Forfeits != [2]int{} {
		t.Errorf("%+v, %v", tally, err)
	}
}

func TestSPRTEndsTheMatch(t *testing.T) {
	config := fakeMatch("illegal")
	config.Games, config.SPRT = 100, &SPRT{0, 200}
	if tally, _ := play(t, config); config.SPRT.Verdict(tally) != h0 || tally.Games() > 20 {
		t.Errorf("%+v", tally)
	}
}

func TestRecord(t *testing.T) {
	game := Game{Game: oware.NewGame(oware.Abapa), Number: 2, Names: [2]string{`a "b"`, "c\\\n"}, Date: time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC)}
	moves, _ := parseOpening("FfCb", oware.Abapa)
	for _, move := range moves {
		_ = game.Play(move)
	}
	game.Forfeit = &Forfeit{oware.South, crash, "gone"}
	_ = game.Resign(oware.South)
	const want = `[Variant "Oware Abapa"]
[Event "Engine match"]
[Site "?"]
[Date "2026.01.02"]
[Round "2"]
[South "c\\"]
[North "a \"b\""]
[Result "0-0"]
[Termination "resignation"]
[Winner "North"]
[Forfeit "crash: gone"]

1. F f 2. C b 0-0
`
	var got strings.Builder
	if err := record.NewWriter(&got, record.OGN).Write(game.Record()); err != nil || got.String() != want {
		t.Errorf("got %v\n%s", err, &got)
	}
}
