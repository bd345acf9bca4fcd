package record_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/testkit"
	"example.com/oware/record"
)

// Ways to write a numbered pair of moves, of which many are not notation.
var pairForms = []string{
	"%d. %v %v", "%d. %v %v", "%d) %v-%v", "%d;%v;%v", "%d;%v;0:12;%v;0:15", "> %d. %v %v", "%d. %v4 %v4",
	"#%d %v %v", "%% %d. %v %v", "• %d. %v %v", "<p>%d. %v %v</p>", "then, at move %d, they went for %v %v and had some tea",
	"%d. «%v» «%v»", "{%d. %v %v}", "; %d. %v %v", "South to move: %d. %v %v", "[Note \"%d. %v %v\"]", "[Round \"1\"] # %d. %v %v",
}

var linesWithNoMoves = []string{"", "Club final", "cafe", "[Event \"x\"]", "*", "1-0", "Game 2", "No;South;North"}

// Each line with moves ends up as moves, a tag, a comment or a named problem, and
// no game has a move that the file has not.
func TestNoLineIsLostAndNoMoveInvented(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	refusals := 0
	const files = 5000
	for range files {
		moves := testkit.PlayRandomly(oware.NewGame(oware.Abapa), 2+2*rng.IntN(4), rng).Moves()
		var lines []string
		pairs, numbers := map[int]string{}, map[int]string{} // by line
		for i := 0; i < len(moves); i += 2 {
			for rng.IntN(4) == 0 {
				lines = append(lines, linesWithNoMoves[rng.IntN(len(linesWithNoMoves))])
			}
			lines = append(lines, fmt.Sprintf(pairForms[rng.IntN(len(pairForms))], i/2+1, moves[i], moves[i+1]))
			pairs[len(lines)], numbers[len(lines)] = oware.Letters(moves[i:i+2]), fmt.Sprint(i/2+1)
		}
		text := strings.Join(lines, "\n")
		played, kept, named, refused := account(t, text)
		if refused {
			refusals++
			continue
		}
		for i, line := range lines {
			if line == "cafe" { // a title, or four moves
				played = strings.TrimPrefix(played, "CaFe")
			} else if pair := pairs[i+1]; pair == "" || slices.Contains(named, i+1) || strings.Contains(kept, fmt.Sprintf("%s. %c %c", numbers[i+1], pair[0], pair[1])) {
				continue
			} else if strings.HasPrefix(played, pair) {
				played = played[len(pair):]
			} else {
				t.Fatalf("line %d is lost from\n%s", i+1, text)
			}
		}
		if played != "" {
			t.Fatalf("%s is invented from\n%s", played, text)
		}
	}
	if refusals > files/2 {
		t.Errorf("%d of %d files were refused, which leaves little tested", refusals, files)
	}
}

// account returns a file's moves, its tags and comments, and the lines that are said to be left out.
func account(t *testing.T, text string) (played, kept string, named []int, refused bool) {
	t.Helper()
	for reader := record.NewReader(strings.NewReader(text), record.Options{}); ; {
		r, err := reader.Read()
		if problem, ok := errors.AsType[*record.Problem](err); ok {
			if problem.Line == 0 && problem.Kind != "no-game" {
				t.Fatalf("%v names no line of\n%s", problem, text)
			}
			return "", "", nil, true
		} else if errors.Is(err, io.EOF) {
			return played, kept, named, false
		}
		kept += fmt.Sprintln(r.Tags, r.Main.Comment)
		for _, node := range r.Main.Nodes {
			played, kept = played+node.Move.String(), kept+node.Comment+"\n"
		}
		for _, w := range reader.Warnings() {
			if w.Kind == "ignored-text" || w.Kind == "moves-in-title" || w.Kind == "repeated-tag" {
				named = append(named, w.Line)
			}
		}
	}
}
