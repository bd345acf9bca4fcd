//go:build !(linux || darwin || freebsd || windows)

package machine

// FreeDisk cannot tell on this system.
func FreeDisk(string) (bytes uint64, known bool) { return 0, false }
