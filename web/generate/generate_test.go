package main

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/wire"
)

func TestThePagesTypesAreFresh(t *testing.T) {
	want, err := generate("../..")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(filepath.Join("..", output)); err != nil || string(got) != want {
		t.Fatalf("web/%s is stale: run go generate ./web (%v)", output, err)
	}
}

func TestATypeDescribesItsJSON(t *testing.T) {
	type Sample struct {
		wire.Haul
		Type   string        `json:"type" is:"sample"`
		Pair   [2]*int       `json:"pair"`
		List   []*oware.Side `json:"list"`
		Winner *oware.Winner `json:"winner,omitempty"`
		Letter oware.Move    `json:"letter"`
		Hidden int           `json:"-"`
	}
	ts := newTypes("../..")
	ts.of(reflect.TypeFor[Sample]())
	got, err := ts.declarations()
	for _, want := range []string{`export interface Sample extends Haul {
  type: "sample";
  pair: [number | null, number | null];
  list: (Side | null)[];
  winner?: Winner | undefined;
  letter: string;
}`, `type Winner = "south" | "north" | "draw";`, "/** Haul is the seeds"} {
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("%v: want %s in %s", err, want, got)
		}
	}
}

func TestWhatCannotBeTypedIsRefused(t *testing.T) {
	type Haul struct{ Seeds int }
	for _, sample := range []any{map[string]any{}, struct{ Unnamed int }{}, Haul{}} {
		ts := newTypes("../..")
		ts.of(reflect.TypeFor[wire.Haul]())
		ts.of(reflect.TypeOf(sample))
		if _, err := ts.declarations(); err == nil {
			t.Errorf("%T was given a type", sample)
		}
	}
}
