package device

import (
	"testing"
	"time"

	"example.com/oware/internal/app/wire"
)

func TestTheLibraryReachesTheServerThroughAnyWeather(t *testing.T) {
	for _, w := range []weather{fair, down, silent, answersLost} {
		onBus(t, func(b *bus) {
			keep := func(on side, title string) string {
				return call[wire.Named](b, on, "keepStudy", wire.Study{Tags: [][2]string{{"Title", title}}}).ID
			}
			gone := keep(b.onServer, "Gone")
			b.settle()
			b.set(w)
			keep(b.onServer, "There")
			here := keep(b.onDevice, "Here")
			call[wire.Nothing](b, b.onDevice, "deleteEntries", wire.Deletion{ID: gone})
			if study := call[wire.Study](b, b.onDevice, "gameStudy", wire.Named{ID: here}); study.Kept.ID != here {
				t.Errorf("weather %d: it opens as %+v", w, study)
			}
			time.Sleep(time.Minute)
			b.settle()
			b.cookie = "cleared"
			b.settle()
			for _, on := range []side{b.onDevice, b.onServer} {
				if all, gone := call[wire.Found](b, on, "searchLibrary", wire.Search{}), call[wire.Found](b, on, "searchLibrary", wire.Search{Words: "gone"}); all.Analyses != 2 || gone.Analyses != 0 {
					t.Errorf("weather %d: %+v", w, all)
				}
			}
		})
	}
}
