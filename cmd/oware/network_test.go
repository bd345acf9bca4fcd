package main

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/testkit"
)

func TestTheEngineSearchesWithANetworkFromAFile(t *testing.T) {
	score := func(network []byte) string {
		path := filepath.Join(t.TempDir(), "network.bin")
		testkit.Must(t, os.WriteFile(path, network, 0o600))
		cmd := exec.CommandContext(t.Context(), "oware", "uci", "--network", path)
		cmd.Stdin = strings.NewReader("position startpos moves FfC\ngo depth 1\n")
		out, _ := cmd.CombinedOutput() // a failure shows in what it prints
		return regexp.MustCompile(`score cp -?\d+|checksum is wrong`).FindString(string(out))
	}
	own := nnet.Embedded().Encode()
	if usual, other := score(own), score(nnet.NewLearner(rand.New(rand.NewPCG(1, 1))).Network().Encode()); usual == other || usual == "" || other == "" {
		t.Errorf("its own gives %q, and an untrained one %q", usual, other)
	}
	if own[100]++; score(own) != "checksum is wrong" {
		t.Error("a damaged one was not named so")
	}
}
