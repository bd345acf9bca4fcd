package endgame

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"example.com/oware"
)

type mapShelf struct {
	files map[string][]byte
	puts  int
}

func (s *mapShelf) Get(name string) []byte { return s.files[name] }

func (s *mapShelf) Put(name string, table []byte) {
	s.files[name] = table
	s.puts++
}

func TestAShelfHoldsWhatAFolderWould(t *testing.T) {
	const seeds = 6
	dir, shelf := t.TempDir(), &mapShelf{files: map[string][]byte{}}
	if err := Build(t.Context(), dir, oware.Abapa, seeds, Options{}); err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		name   string
		before func()
		solved int
	}{
		{"empty", func() {}, seeds + 1},
		{"whole", func() {}, 0},
		{"damaged", func() { shelf.files["abapa-05.otb.v1"][headerBytes] ^= 1 }, 2},
		{"missing", func() { delete(shelf.files, "abapa-06.otb.v1") }, 1},
	} {
		tc.before()
		shelf.puts = 0
		tables, err := InMemory(t.Context(), shelf, oware.Abapa, seeds, Options{})
		if err != nil || tables.Seeds(oware.Abapa) != seeds || shelf.puts != tc.solved {
			t.Fatalf("%s: %d seeds after solving %d sizes, %v", tc.name, tables.Seeds(oware.Abapa), shelf.puts, err)
		}
		if err := tables.Verify(t.Context(), Options{}); err != nil {
			t.Errorf("%s: %v", tc.name, err)
		}
		if err := tables.Close(); err != nil {
			t.Errorf("%s: %v", tc.name, err)
		}
		for size := range seeds + 1 {
			name := fmt.Sprintf("abapa-%02d.otb", size)
			if want, err := os.ReadFile(filepath.Join(dir, name)); err != nil || !bytes.Equal(shelf.files[name+".v1"], want) {
				t.Errorf("%s: %s differs from the file: %v", tc.name, name, err)
			}
		}
	}
}

// BenchmarkInMemory is a device's first solving.
func BenchmarkInMemory(b *testing.B) {
	for b.Loop() {
		if _, err := InMemory(b.Context(), &mapShelf{files: map[string][]byte{}}, oware.Abapa, 12, Options{Threads: 1}); err != nil {
			b.Fatal(err)
		}
	}
}
