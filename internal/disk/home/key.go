package home

import (
	"crypto/rand"
	"os"
	"path/filepath"
)

// HostKey returns the secret that tells the person at a server's machine from its visitors, and makes one if the folder
// has none. It is kept so that their browser is still known after a restart; one that cannot be kept lasts until then.
func HostKey(dir string) string {
	path, key := filepath.Join(dir, "host.key"), rand.Text()
	if kept, err := os.ReadFile(path); err == nil && len(kept) == len(key) {
		return string(kept)
	}
	_ = os.WriteFile(path, []byte(key), 0o600)
	return key
}
