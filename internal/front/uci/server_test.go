package uci

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
)

var reply = regexp.MustCompile(`^(uciok|readyok|id (name|author) .+|option name \w+ type .+|info string [ -~]+` +
	`|info depth \d+( multipv \d)? score cp -?\d+( mate -?\d+)? nodes \d+ nps \d+ time \d+ pv [A-Fa-f]+` +
	`|bestmove (0000|[A-F]( ponder [a-f])?|[a-f]( ponder [A-F])?))\n$`)

// run pipes a script through the server, and checks the form of every reply.
func run(t *testing.T, script string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(strings.NewReader(script), &out, ""); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		if !reply.MatchString(line) {
			t.Fatalf("malformed reply %q", line)
		}
	}
	return out.String()
}

func TestScripts(t *testing.T) {
	const won = "position fen 1-1-1-1-1-1-1-1-1-1-1-1-25-11-S"
	const book = "setoption name OwnBook value true\n"
	const ouri = "setoption name Rules value ouri\n"
	const slam = "position fen 0-0-0-0-14-2-1-2-0-0-0-0-17-12-S"
	const circle = "position fen 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S moves FfAaBbCcDdEe"
	for name, c := range map[string]struct{ script, want string }{
		"handshake":           {"\ufeffuci\r\n\nisready", `name Threads type spin default 1 .*uciok\nreadyok\n$`},
		"end of input":        {"position startpos moves F fC\ngo depth 7", `info depth 7 .*bestmove [a-f] ponder [A-F]\n$`},
		"endless at the end":  {"go infinite", `bestmove [A-F]`},
		"queued searches":     {"go depth 6\nposition startpos moves A\ngo depth 5", `depth 6 .*bestmove [A-F].*depth 5 .*bestmove [a-f]`},
		"quit":                {"go depth 100\nquit\nuci", `bestmove [^\n]+\n$`},
		"multipv":             {"setoption name multipv value 3\ngo depth 2", `depth 2 multipv 3 [^\n]+\nbestmove`},
		"searchmoves":         {"go searchmoves a B depth 2", `searchmoves: a is one of North.*bestmove B`},
		"mate":                {"position fen 0-0-0-0-0-1-1-4-4-4-0-0-24-10-S\ngo depth 3", `cp 2500 mate 1 .*bestmove F`},
		"mated":               {"position fen 0-0-0-0-1-1-1-4-4-4-0-1-24-8-N\ngo depth 4 searchmoves f", `cp -2500 mate -1 `},
		"unknown first words": {"joho foo position startpos moves A\nplease go depth 1", `skipped the unknown "joho foo".*bestmove [a-f]`},
		"game over":           {won + "\ngo depth 2", `majority, 25-11\nbestmove 0000`},
		"rules set later":     {won + "\nsetoption name Rules value traditional\ngo depth 2", `bestmove [A-F]`},
		"past 25":             {won + " moves A\ngo depth 2", `rules are traditional.*bestmove [a-f]`},
		"at a repetition":     {circle + "\ngo depth 2", `repetition, 24-24\nbestmove 0000`},
		"past a repetition":   {circle + "F\ngo depth 2", `rules are traditional.*bestmove f`},
		"moves again":         {ouri + slam + "\ngo depth 4 searchmoves F", `mate 2 [^\n]+ pv FE\nbestmove F\n$`},
		"own clock again":     {ouri + slam + " moves F\ngo wtime 900", `^(info depth [^\n]+\n)+bestmove E\n$`},
		"twice in a position": {ouri + "position fen 0-0-0-2-3-2-1-2-0-0-0-0-15-23-S moves FEa\ngo depth 2", `bestmove [A-F]`},
		"single seed":         {ouri + "position fen 1-2-0-0-0-0-1-0-0-0-0-0-22-22-S moves A", `single seed`},
		"ouri past a circle":  {ouri + circle + "F\ngo depth 2", `^(info depth [^\n]+\n)+bestmove f`},
		"ouri past 25":        {ouri + won + " moves A\ngo depth 2", `game is over.*bestmove 0000`},
		"no book for ouri":    {ouri + book + "go depth 3", `^info depth 1 .*info depth 3 `},
		"illegal move":        {"position startpos moves AaA\ngo depth 2", `position: move 3 \(2\.\): pit A is empty.*no position.*bestmove 0000`},
		"bad position":        {"position fen 4-4\ngo depth 2\nposition startpos\ngo depth 2", `bestmove 0000.*bestmove [A-F]`},
		"huge position":       {"position startpos moves " + strings.Repeat("A", 3*maxLine) + "\ngo depth 2", `ignored a line.*bestmove 0000`},
		"binary":              {"\x00\xff\x1b é\nisready", `^info string unknown command [^\n]+\nreadyok`},
		"book":                {book + "go movetime 50", `^info string book move\ninfo depth 1 [^\n]+\nbestmove [A-F] ponder [a-f]\n$`},
		"no book by default":  {"go depth 3", `^info depth 1 .*info depth 3 `},
		"book and analysis":   {book + "go infinite\nstop\ngo depth 3 searchmoves A\nsetoption name MultiPV value 2\ngo depth 3", `^(info depth [^\n]+\n|bestmove [^\n]+\n)+$`},
		"bad limit":           {"go depth x", `depth needs a whole number.*bestmove [A-F]`},
		"bad option":          {"setoption name Hash value 99999999\nsetoption name No", `Hash: "99999999" is not.*no option "No"`},
	} {
		t.Run(name, func(t *testing.T) {
			if got := run(t, c.script); !regexp.MustCompile("(?s)" + c.want).MatchString(got) {
				t.Errorf("want %s, got:\n%s", c.want, got)
			}
		})
	}
}

func TestSeedDecidesALevelsMoves(t *testing.T) {
	var script strings.Builder
	for seed := 1; seed <= 12; seed++ {
		fmt.Fprintf(&script, "setoption name Level value 1\nsetoption name Seed value %d\ngo depth 9\n", seed)
	}
	first := run(t, script.String())
	if again := run(t, script.String()); again != first {
		t.Errorf("the same seeds gave\n%s and\n%s", first, again)
	}
	if line, _, _ := strings.Cut(first, "\n"); strings.Count(first, line) == 12 {
		t.Errorf("every seed gave %s", line)
	}
}

func TestMoveIsHeldUntilReleased(t *testing.T) {
	// The win is found at once, so only the protocol holds the move back.
	const forced = "position fen 0-0-0-0-0-1-1-4-4-4-0-0-24-10-S\n"
	for _, c := range [][2]string{
		{"go infinite", "stop"}, {"go depth 100 nodes 99999999999", "stop"}, {forced + "go infinite", "stop"},
		{forced + "go ponder", "stop"}, {"go ponder depth 3", "ponderhit"}, {"go ponder", "ponderhit"},
	} {
		t.Run(c[0], func(t *testing.T) {
			in, commands := io.Pipe()
			replies, out := io.Pipe()
			go func() { out.CloseWithError(Serve(in, out, "")) }()
			defer commands.Close()
			scanner := bufio.NewScanner(replies)
			exchange := func(send, want string) {
				go fmt.Fprintln(commands, send)
				for scanner.Scan() && !strings.HasPrefix(scanner.Text(), want) {
					if !strings.HasPrefix(scanner.Text(), "info depth") {
						t.Fatalf("after %q: got %q before %q", send, scanner.Text(), want)
					}
				}
			}
			exchange(c[0], "info depth")
			exchange("setoption name Hash value 1\nisready", "readyok")
			exchange(c[1], "bestmove")
			exchange("stop\nisready", "readyok")
		})
	}
}

func TestServeEndsWhenTheOutputDoes(t *testing.T) {
	replies, out := io.Pipe()
	replies.Close()
	if err := Serve(strings.NewReader("go depth 100"), out, ""); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestLimits(t *testing.T) {
	northToMove, _ := setup{oware.Start(), []oware.Move{0}}.game(oware.Abapa)
	for text, want := range map[string]engine.Limits{
		"depth 6 movetime 1200":                         {Depth: 6, Time: 1200 * time.Millisecond},
		"wtime 1 btime 2000 winc 3 binc 40 movestogo 5": {Clock: &engine.Clock{Remaining: 2 * time.Second, Increment: 40 * time.Millisecond, MovesToGo: 5}},
		"btime -20":       {Clock: &engine.Clock{Remaining: time.Millisecond}},
		"wtime 5000":      {Time: fallbackTime},
		"depth 0 nodes 0": {Depth: 1, Nodes: 1},
		"searchmoves ab a movetime 99999999999999999999": {Time: maxMilliseconds * time.Millisecond, Moves: []oware.Move{6, 7}},
	} {
		if got, _ := parseRequest(strings.Fields(text), northToMove); !reflect.DeepEqual(got.limits, want) {
			t.Errorf("%s: got %+v, want %+v", text, got.limits, want)
		}
	}
}

func FuzzServe(f *testing.F) {
	for _, seed := range []string{
		"uci\nucinewgame\nposition startpos moves FfCb\ngo depth 3 searchmoves A",
		"position fen 1-0-0-0-2-3-2-1-2-0-0-0-20-17-S moves E\ngo ponder wtime 5 btime -1 movestogo 0\nponderhit",
		"setoption name Level value 6\nsetoption name Rules value awari\ngo infinite\ngo nodes 1",
		"setoption name value\nposition moves\ngo depth\n\xff",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, script string) {
		searches := 0
		for line := range strings.Lines(script) {
			words := strings.Fields(strings.TrimPrefix(line, "\ufeff"))
			if len(words) > 0 && words[0] == "go" {
				searches++
			}
		}
		if regexp.MustCompile(`(?i)quit|hash|threads`).MatchString(script) {
			t.Skip("would end early or take much memory")
		}
		got := "\n" + run(t, "setoption name Hash value 1\n"+script+"\nstop\nisready\n")
		if strings.Count(got, "\nbestmove") != searches || !strings.Contains(got, "\nreadyok") {
			t.Errorf("want %d moves and readyok, got %s", searches, got)
		}
	})
}

func TestMoveOverheadIsKeptBackFromTheClock(t *testing.T) {
	for value, want := range map[string]time.Duration{"30": time.Second, "0": 1030 * time.Millisecond, "530": 500 * time.Millisecond, "5000": time.Millisecond} {
		s, clock := defaults, engine.Clock{Remaining: time.Second}
		err := s.set([]string{"name", "MoveOverhead", "value", value})
		if s.keepBack(&clock); err != nil || clock.Remaining != want {
			t.Errorf("%s left the search %v: %v", value, clock.Remaining, err)
		}
	}
}
