package home

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/internal/testkit"
	"example.com/oware/record"
)

func TestARecordTakenBackToItsStartIsSavedAsItWas(t *testing.T) {
	source, err := record.NewReader(strings.NewReader("{Final} 1. F {bold} f 1-0"), record.Options{}).Read()
	testkit.Must(t, err)
	g := Game{Game: oware.NewGame(oware.Abapa), Source: source}
	for _, resigns := range []bool{false, true} {
		if resigns {
			testkit.Must(t, g.Resign(oware.South))
		}
		if saved := g.record(time.Time{}); !reflect.DeepEqual(saved.Main, source.Main) || saved.Decision != source.Decision {
			t.Errorf("with the outcome %+v, saved %+v", g.Outcome(), saved)
		}
	}
}
