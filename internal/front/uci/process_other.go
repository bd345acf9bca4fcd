//go:build !unix && !windows

package uci

import (
	"os"
	"os/exec"
)

func isolate(*exec.Cmd) {}

func kill(process *os.Process) { _ = process.Kill() }
