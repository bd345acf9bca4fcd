package testkit

import (
	"os"
	"runtime"
	"testing"
)

// EmptyMapped empties a file that a program has mapped into its memory.
func EmptyMapped(t testing.TB, path string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows refuses to cut a mapped file")
	}
	Must(t, os.Truncate(path, 0))
}
