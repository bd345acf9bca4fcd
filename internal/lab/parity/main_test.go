//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/oware/internal/testkit"
)

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var complaints strings.Builder
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %v: %v\n%s%s", args, err, output, &complaints)
	}
	return strings.TrimSpace(string(output))
}

// underNode is go run or go test, in WebAssembly with the SIMD kernel.
func underNode(t *testing.T, command string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil || testing.Short() {
		t.Skip("it needs Node, and a build of its own")
	}
	script, err := filepath.Abs("testdata/run.mjs")
	testkit.Must(t, err)
	runner := fmt.Sprintf("node '%s' '%s'", script, filepath.Join(goCommand(t, "env", "GOROOT"), "lib", "wasm", "wasm_exec.js"))
	return goCommand(t, append([]string{command, "-tags=hostkernel", "-exec", runner}, args...)...)
}

func TestWebAssemblyThinksAsThisMachineDoes(t *testing.T) {
	var got result
	testkit.Must(t, json.Unmarshal([]byte(underNode(t, "run", ".", "-depth=18", "-seeds=8", "-review=12")), &got))
	want, err := work{depth: 18, seeds: 8, reviewed: 12}.do(t.Context())
	testkit.Must(t, err)
	if got.Kernel != "simd128" || got.Nodes != want.Nodes {
		t.Errorf("the kernel %s visits %d nodes, want simd128 and %d", got.Kernel, got.Nodes, want.Nodes)
	}
	if !slices.Equal(got.Games, want.Games) {
		t.Errorf("the levels play\n%v, want\n%v", got.Games, want.Games)
	}
	if !slices.Equal(got.Chances, want.Chances) {
		t.Errorf("a review finds\n%v, want\n%v", got.Chances, want.Chances)
	}
}

func TestTheKernelAndYieldingUnderNode(t *testing.T) {
	tests := []string{"TestKernelsAgree", "TestTheKernelFollowsAGrowingMemory", "TestTheEventLoopCancelsASearch"}
	output := underNode(t, "test", "-vet=off", "-count=1", "-timeout=60s", "-v", "-run", strings.Join(tests, "|"), "../../core/nnet", "../../core/search")
	for _, name := range tests {
		if !strings.Contains(output, "--- PASS: "+name) {
			t.Errorf("%s did not pass:\n%s", name, output)
		}
	}
}
