//go:build unix

package uci

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives an engine its own process group, so that Ctrl-C does not look
// like its crash, and so that a launcher script's children can be killed too.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func kill(process *os.Process) {
	_ = syscall.Kill(-process.Pid, syscall.SIGKILL)
	_ = process.Kill() // in case it left the group
}
