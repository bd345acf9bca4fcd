package home

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/internal/testkit"
)

func TestTablesAreMendedInTheBackground(t *testing.T) {
	t.Setenv("OWARE_HOME", t.TempDir())
	dir, err := TablesDir()
	testkit.Must(t, err)
	testkit.Must(t, os.MkdirAll(dir, 0o700))
	testkit.Must(t, os.WriteFile(filepath.Join(dir, "awari-02.otb"), []byte("damaged"), 0o600))

	faults := make(chan error, 2)
	tables := NewTables(func(err error) { faults <- err })
	if found := tables.Opened(oware.Awari); found == nil || found.Seeds(oware.Awari) >= 0 {
		t.Errorf("the disk held %+v", found)
	}
	if err := <-faults; !strings.Contains(err.Error(), "awari-02.otb") {
		t.Errorf("got %v", err)
	}
	for _, err := os.Stat(filepath.Join(dir, "awari-03.otb")); err != nil && len(faults) == 0; _, err = os.Stat(filepath.Join(dir, "awari-03.otb")) {
		time.Sleep(time.Millisecond)
	}
	if tables.Stop(); len(faults) > 0 {
		t.Errorf("stopping gave %v", <-faults)
	}
}
