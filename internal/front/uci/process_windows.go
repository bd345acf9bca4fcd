package uci

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate keeps Ctrl-C from an engine, where it would look like a crash.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func kill(process *os.Process) { _ = process.Kill() }
