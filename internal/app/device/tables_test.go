package device

import (
	"testing"
	"testing/synctest"

	"example.com/oware"
)

type shelf map[string][]byte

func (s shelf) Get(name string) []byte       { return s[name] }
func (s shelf) Put(name string, file []byte) { s[name] = file }

func TestTablesAreSolvedBetweenCallsUnlessAwaited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const seeds = 4
		kept := shelf{}
		small := func(kept shelf) *Tables {
			tables := NewTables(kept)
			tables.seeds = seeds
			return tables
		}
		settled := func(tables *Tables) int {
			tables.For(oware.Abapa)
			synctest.Wait()
			return tables.For(oware.Traditional).Seeds(oware.Traditional)
		}

		tables := small(kept)
		done := tables.StandAside()
		if got := settled(tables); got != -1 || len(kept) > 0 {
			t.Errorf("during a call, %d seeds were solved and %d files kept", got, len(kept))
		}
		done()
		if got := settled(tables); got != seeds {
			t.Errorf("after the call, %d seeds were solved", got)
		}

		tables = small(kept)
		tables.StandAside()
		if got := settled(tables); got != seeds {
			t.Errorf("during a call, %d seeds were read back", got)
		}

		tables = small(shelf{})
		tables.StandAside()
		if got := tables.Opened(oware.Abapa).Seeds(oware.Abapa); got != seeds {
			t.Errorf("a call that waited got %d seeds", got)
		}
	})
}
