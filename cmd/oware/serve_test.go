package main

import (
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

func TestServe(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send a process Ctrl-C")
	}
	t.Setenv("OWARE_HOME", t.TempDir())
	data := t.TempDir()
	serve, url := startServer(t, data)
	page, err := http.Get(url)
	if err != nil || page.StatusCode != http.StatusOK {
		t.Fatalf("%s: %v, %v", url, page, err)
	}
	page.Body.Close()

	for advice, args := range map[string][]string{
		"choose another port with --addr": {"--addr", strings.Trim(strings.TrimPrefix(url, "http:"), "/")},
		"write to: oware serve --data":    {"--addr", "127.0.0.1:0", "--data", os.Args[0]},
		"these games, at " + url:          {"--addr", "127.0.0.1:0", "--data", data},
		"is not a host and a port":        {"--addr", "4848"},
	} {
		said, err := exec.Command("oware", append([]string{"serve", "--no-open"}, args...)...).CombinedOutput()
		if err == nil || !strings.Contains(string(said), advice) {
			t.Errorf("%v: %v, %s", args, err, said)
		}
	}
	if err := serve.Process.Signal(os.Interrupt); err != nil || serve.Wait() != nil {
		t.Errorf("Ctrl-C ended it with %v, %v", err, serve.ProcessState)
	}
}
