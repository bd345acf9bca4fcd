package release_test

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/oware/internal/testkit"
)

var promiseNew = flag.Bool("promise", false, "add new names to testdata/promised; none is ever removed")

// names is a set of things that a program written against Oware may rely on.
type names map[string]bool

// comparePromises returns the promised names that have gone, and those not yet promised.
func comparePromises(promised string, today names) (gone, unpromised []string) {
	left := maps.Clone(today)
	for name := range strings.Lines(promised) {
		if name = strings.TrimSpace(name); !today[name] {
			gone = append(gone, name)
		}
		delete(left, name)
	}
	return gone, slices.Sorted(maps.Keys(left))
}

// keepPromises holds today's names against a file that only ever grows.
func keepPromises(t *testing.T, file string, today names) {
	path := filepath.Join("testdata", "promised", file)
	promised, err := os.ReadFile(path)
	testkit.Must(t, err)
	gone, unpromised := comparePromises(string(promised), today)
	for _, name := range gone {
		t.Errorf("promised for good, but gone or changed: %s", name)
	}
	switch added := strings.Join(unpromised, "\n"); {
	case added == "":
	case *promiseNew:
		testkit.Must(t, os.WriteFile(path, append(promised, added+"\n"...), 0o666))
	default:
		t.Errorf("to keep these for good, run: go test ./internal/release -run Promised -promise\n%s", added)
	}
}

func TestComparePromises(t *testing.T) {
	gone, unpromised := comparePromises("kept\r\nlost\n", names{"kept": true, "new": true})
	if !slices.Equal(gone, []string{"lost"}) || !slices.Equal(unpromised, []string{"new"}) {
		t.Errorf("gone %q, unpromised %q", gone, unpromised)
	}
}

func TestPromised(t *testing.T) {
	if testing.Short() {
		t.Skip("this builds the program")
	}
	t.Run("Go names", func(t *testing.T) { keepPromises(t, "go.txt", goNames(t)) })
	t.Run("error codes", func(t *testing.T) { keepPromises(t, "codes.txt", codeNames(t)) })

	program, home := filepath.Join(t.TempDir(), "oware.exe"), t.TempDir()
	run(t, "../..", nil, "go", "build", "-pgo=off", "-buildvcs=false", "-o", program, "./cmd/oware")
	env := append(os.Environ(), "OWARE_HOME="+home)
	oware := func(args ...string) string { return run(t, home, env, append([]string{program}, args...)...) }
	oware("endgame", "build", "--seeds", "8")

	t.Run("commands and flags", func(t *testing.T) { keepPromises(t, "commands.txt", commandNames(oware)) })
	t.Run("UCI options", func(t *testing.T) { keepPromises(t, "uci.txt", uciOptions(t, program, env)) })
	t.Run("routes and JSON fields", func(t *testing.T) {
		seen := names{}
		tourCommands(t, seen, oware, home)
		app := startApp(t, home, append(env, "OWARE_PHONES_IP="+secondLoopback()), program, "serve", "--no-open", "--addr", "127.0.0.1:0")
		tourServer(t, seen, app)
		tourPeople(t, seen, app, home)
		checkNothingIsMissed(t, seen)
		keepPromises(t, "json.txt", seen)
	})
}
