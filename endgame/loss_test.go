package endgame

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/testkit"
)

func TestAFileDamagedWhileOpenIsNamedAndGivenUp(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	large, small := testkit.RandomPosition(7, rng), testkit.RandomPosition(5, rng)
	// Each reader reports whether it went on as if nothing had happened.
	readers := map[string]func(*Tables) bool{
		"Probe":  func(t *Tables) bool { _, ok := t.Probe(large); return ok },
		"Moves":  func(t *Tables) bool { _, ok := t.Moves(large); return ok },
		"Seeds":  func(t *Tables) bool { return t.Seeds(oware.Abapa) != 6 },
		"Counts": func(t *Tables) bool { return t.Counts(7) != nil },
		"Verify": func(tables *Tables) bool {
			return !errors.Is(tables.Verify(t.Context(), Options{Threads: 2}), errChanged)
		},
	}
	damages := map[string]func([]byte) []byte{
		"emptied":      func([]byte) []byte { return nil },
		"cut short":    func(file []byte) []byte { return file[:len(file)-9] },
		"zeroed":       func(file []byte) []byte { return make([]byte, len(file)) },
		"written over": func(file []byte) []byte { return bytes.Repeat([]byte{0xff}, len(file)) },
	}
	dir := t.TempDir()
	path := pathOf(dir, board.Abapa, 7)
	for reader, wentOn := range readers {
		for damage, spoil := range damages {
			testkit.Must(t, Build(t.Context(), dir, oware.Abapa, 8, Options{}))
			tables, err := Open(dir, oware.Abapa, 8)
			whole, readErr := os.ReadFile(path)
			testkit.Must(t, errors.Join(err, readErr))
			var told []error
			tables.Watch(func(err error) { told = append(told, err) })
			testkit.EmptyMapped(t, path)
			testkit.Must(t, os.WriteFile(path, spoil(whole), 0o600))

			if first, again := wentOn(tables), wentOn(tables); first || again || len(told) != 1 || !strings.Contains(told[0].Error(), path) {
				t.Errorf("%s of a file %s: told %v", reader, damage, told)
			}
			if _, ok := tables.Probe(small); !ok || tables.Seeds(oware.Abapa) != 6 {
				t.Errorf("%s of a file %s left %d seeds", reader, damage, tables.Seeds(oware.Abapa))
			}
			testkit.Must(t, tables.Close())
		}
	}
}
