package home

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/testkit"
)

func gameOf(t *testing.T, moves string) Game {
	return Game{Game: testkit.Game(t, oware.Awari, "", moves), Levels: [2]int{0, 5}, Seed: 9}
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	testkit.Must(t, err)
	return string(data)
}

// waiting returns the moves of the game that a new program would offer.
func waiting() string {
	k := NewKeeper("")
	defer k.Close()
	if g, found := k.Unfinished(); found {
		return oware.Letters(g.Moves())
	}
	return "none"
}

func TestAGameIsOfferedOnlyOnceItsProgramHasGone(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("OWARE_HOME", dir)
	first := NewKeeper("")
	testkit.Must(t, first.Keep(gameOf(t, "Ff")))
	if got := waiting(); got != "none" {
		t.Errorf("offered %s while it was being played", got)
	}
	first.Close()

	second := NewKeeper("")
	g, found := second.Unfinished()
	if !found || g.Len() != 2 || g.Rules() != oware.Awari || g.Levels != [2]int{0, 5} || g.Seed != 9 {
		t.Fatalf("got %+v", g)
	}
	second.Next()
	if abandoned, _ := filepath.Glob(filepath.Join(dir, abandonedFolder, "*")); len(abandoned) != 1 || waiting() != "none" {
		t.Errorf("abandoned %v, and offered %s", abandoned, waiting())
	}

	testkit.Must(t, second.Keep(g))
	testkit.Must(t, g.Agree())
	testkit.Must(t, second.Keep(g))
	second.Close()
	if left, _ := os.ReadDir(filepath.Join(dir, unfinishedFolder)); len(left) != 0 {
		t.Errorf("a finished game left %v", left)
	}
}

func TestSavingLosesNothing(t *testing.T) {
	t.Setenv("OWARE_HOME", t.TempDir())
	path := filepath.Join(t.TempDir(), "game.ogn")
	const typed = "[South \"Ama\"]\n1. F! {bold} f 2. C (2. A) b\n\n1. A a"
	testkit.Must(t, os.WriteFile(path, []byte(typed), 0o600))
	g, _, err := Game{}.Load(path)
	testkit.Must(t, err)
	g.Undo()
	g.Undo()
	testkit.Play(t, g.Game, 1)

	k := NewKeeper(path)
	defer k.Close()
	testkit.Must(t, k.Keep(g))
	k.Next()
	testkit.Must(t, k.Keep(gameOf(t, "E")))
	if err := k.SaveAs(filepath.Join(path, "absent"), g); err == nil || k.File() != path {
		t.Errorf("saving under a file: %v, and the chosen file is %s", err, k.File())
	}
	for _, want := range []string{`[South "Ama"]`, "1. F! {bold} 1... f 2. B (2. C b) (2. A) *", "1. E *"} {
		if got := contents(t, path); !strings.Contains(got, want) {
			t.Errorf("%q is missing from\n%s", want, got)
		}
	}
	if got := contents(t, path+".1.bak"); got != typed {
		t.Errorf("the backup holds %q", got)
	}
	testkit.Must(t, os.WriteFile(path, []byte("from another program"), 0o600))
	if testkit.Must(t, k.Keep(g)); contents(t, k.Backup()) != "from another program" {
		t.Errorf("the second backup, %s, holds something else", k.Backup())
	}
}

func TestARecordTakenBackToItsStartOutlivesTheNextGame(t *testing.T) {
	t.Setenv("OWARE_HOME", t.TempDir())
	path := filepath.Join(t.TempDir(), "game.ogn")
	testkit.Must(t, os.WriteFile(path, []byte("1. F {bold}"), 0o600))
	g, _, err := Game{}.Load(path)
	testkit.Must(t, err)
	g.Undo()
	k := NewKeeper(path)
	defer k.Close()
	testkit.Must(t, k.Keep(g))
	k.Next()
	testkit.Must(t, k.Keep(gameOf(t, "E")))
	if got := contents(t, path); !strings.Contains(got, "1. F {bold}") || !strings.Contains(got, "1. E") {
		t.Errorf("the file holds\n%s", got)
	}
}

func TestReleasedSaveOpens(t *testing.T) {
	t.Setenv("OWARE_HOME", t.TempDir())
	sample, path := contents(t, "testdata/save-v1.ogn"), filepath.Join(t.TempDir(), "game.ogn")
	testkit.Must(t, os.WriteFile(path, []byte(sample), 0o600))
	g, _, err := Game{Levels: [2]int{0, 3}}.Load(path)
	if err != nil || oware.Letters(g.Moves()) != "FfC" || g.Levels != [2]int{4, 0} || g.Seed != 7 || g.Rules() != oware.Traditional {
		t.Fatalf("got %+v, %v", g, err)
	}
	k := NewKeeper(path)
	defer k.Close()
	testkit.Must(t, k.Keep(g))
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || contents(t, path) != sample {
		t.Errorf("saving it again left %v, with\n%s", files, contents(t, path))
	}
}
