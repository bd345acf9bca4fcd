//go:build linux || darwin || freebsd

package machine

import "golang.org/x/sys/unix"

// FreeDisk returns the bytes that can still be written in a folder, if that is known.
func FreeDisk(dir string) (bytes uint64, known bool) {
	var fs unix.Statfs_t
	if unix.Statfs(dir, &fs) != nil {
		return 0, false
	}
	return uint64(fs.Bavail) * uint64(fs.Bsize), true //nolint:unconvert // the types differ between systems
}
