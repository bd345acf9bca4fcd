package main

import (
	"bufio"
	"io"
	"os/exec"
	"strings"
	"testing"
)

func TestAKilledGameIsOffered(t *testing.T) {
	t.Setenv("OWARE_HOME", t.TempDir())
	play := exec.Command("oware", "play", "--lang", "en", "--south", "human", "--north", "human")
	keys, _ := play.StdinPipe()
	screen, _ := play.StdoutPipe()
	if err := play.Start(); err != nil {
		t.Fatal(err)
	}
	_, _ = io.WriteString(keys, "d\na\n") // a failure shows in the game that is offered
	for lines := bufio.NewScanner(screen); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "North sowed") {
			break
		}
	}
	if err := play.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = play.Wait() // it reports the kill

	again := exec.Command("oware", "play", "--lang", "en")
	again.Stdin = strings.NewReader("yes\n")
	out, err := again.Output()
	for _, want := range []string{"unfinished after 2 moves", "North: a person", "North: a 0, b 6, c 5"} {
		if err != nil || !strings.Contains(string(out), want) {
			t.Errorf("no %q in\n%s%v", want, out, err)
		}
	}
}
