package uci

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/testkit"
)

func TestAnEmptiedTableIsNamedAndTheEngineMoves(t *testing.T) {
	dir := t.TempDir()
	testkit.Must(t, endgame.Build(t.Context(), dir, oware.Abapa, 5, endgame.Options{}))
	in, commands := io.Pipe()
	replies, out := io.Pipe()
	go func() { out.CloseWithError(Serve(in, out, dir)) }()
	defer commands.Close()
	lines := bufio.NewScanner(replies)
	search := func() (said string) {
		go fmt.Fprintln(commands, "position fen 1-0-1-0-0-1-0-1-0-0-1-0-22-21-S\ngo depth 6")
		for !strings.Contains(said, "bestmove") && lines.Scan() {
			said += lines.Text() + "\n"
		}
		return said
	}
	if said := search(); !strings.Contains(said, "tables up to 5 seeds") {
		t.Fatal(said)
	}
	testkit.EmptyMapped(t, filepath.Join(dir, "abapa-05.otb"))
	if said := search(); !regexp.MustCompile(`(?s)not used: .*abapa-05.otb.*bestmove [ACF]`).MatchString(said) {
		t.Error(said)
	}
}
