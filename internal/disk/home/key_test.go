package home

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/oware/internal/testkit"
)

func TestAFolderKeepsItsOwnHostKey(t *testing.T) {
	dir := t.TempDir()
	key := HostKey(dir)
	if HostKey(dir) != key || HostKey(t.TempDir()) == key {
		t.Error("the key is not the folder's own")
	}
	testkit.Must(t, os.WriteFile(filepath.Join(dir, "host.key"), nil, 0o600))
	if fresh := HostKey(dir); len(fresh) != len(key) || fresh == key {
		t.Errorf("an emptied file gave %q", fresh)
	}
}
