//go:build !js

package api

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %v: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func TestAGameIsPlayedInWebAssembly(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil || testing.Short() {
		t.Skip("it needs Node, and a build of its own")
	}
	// A module has little room for an environment.
	runner := fmt.Sprintf("env -i %q %q", node, filepath.Join(goCommand(t, "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js"))
	if output := goCommand(t, "test", "-vet=off", "-count=1", "-v", "-exec", runner, "-run", "^TestAWholeGame$"); !strings.Contains(output, "--- PASS: TestAWholeGame") {
		t.Error(output)
	}
}

// Each of these would add tens or hundreds of kilobytes to a first visit.
func TestTheWorkerLeavesHeavyPackagesOut(t *testing.T) {
	heavy := regexp.MustCompile(`^(crypto|net|image|log|rsc\.io|compress)\b|/template|x/text/(language|unicode/norm|encoding/charmap)`)
	for name := range strings.Lines(goCommand(t, "list", "-deps", "example.com/oware/cmd/oware-worker")) {
		if heavy.MatchString(name) {
			t.Errorf("the worker needs %s", name)
		}
	}
}

func TestNothingBelowTheTableNeedsAServer(t *testing.T) {
	for name := range strings.Lines(goCommand(t, "list", "-deps")) {
		if regexp.MustCompile(`^(net/http|database/sql)|/internal/(disk|front|club)/`).MatchString(name) {
			t.Errorf("the table needs %s", name)
		}
	}
}
