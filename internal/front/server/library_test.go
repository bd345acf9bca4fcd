package server

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/testkit"
	"example.com/oware/record"
)

func (v *visitor) importGames(file string) wire.ImportReport {
	return call[wire.ImportReport](v, "POST", "/api/library/import", file)
}

func (v *visitor) search(request string) wire.Found {
	return call[wire.Found](v, "POST", "/api/library/search", request)
}

func TestALibraryFollowsItsPlayerAndGoesWithThem(t *testing.T) {
	const event, shared = "Obuasi Masters", "[Event \"Shared\"] 1. A *\n"
	dir := t.TempDir()
	ama := newVisitorIn(t, dir, io.Discard)
	phone, kofi := ama.stranger(), ama.stranger()
	report := ama.importGames(`[Event "` + event + `"] 1. F f 1-0` + "\n[Event \"Bad\"] 1. A a 2. A *\n" + shared)
	if report.Added != 2 || len(report.Refusals) != 1 || report.Refusals[0].Game != 2 || !strings.Contains(report.Refusals[0].Text, "empty") {
		t.Errorf("%+v", report)
	}
	ama.takeName("Ama")

	phone.importGames(shared + `[Title "On the phone"] 1. C *`)
	id := phone.search(`{"words":"shared"}`).Games[0].ID
	study := call[wire.Study](phone, "GET", "/api/games/"+id+"/study", "")
	study.Comment = "Mine."
	edited, _ := json.Marshal(study)
	call[library.Form](phone, "POST", "/api/library", string(edited))
	ama.signIn(phone, true)
	if found := phone.search(`{}`); found.Imported != 3 || found.Analyses != 1 || len(kofi.search(`{}`).Games) != 0 {
		t.Errorf("signed in: %+v", found)
	}
	kofi.wantRefusal("GET", "/api/games/"+id+"/study", "", wire.ErrNotFound)

	if again := ama.importGames(ama.send("GET", "/api/export", "").Body.String()); again.Known != 4 || again.Added != 0 {
		t.Errorf("its own export: %+v", again)
	}
	export := strings.Replace(ama.send("GET", "/api/me/export", "").Body.String(), `"library":`, `"entries":`, 1)
	if restored := call[wire.Restored](newVisitor(t), "POST", "/api/library/merge", export); restored.Added != 4 {
		t.Errorf("restored elsewhere: %+v", restored)
	}

	call[any](ama, "DELETE", "/api/me", "")
	files, _ := filepath.Glob(filepath.Join(dir, "oware.db*"))
	for _, name := range files {
		if text, err := os.ReadFile(name); err != nil || strings.Contains(string(text), event) {
			t.Errorf("%s still has her games: %v", name, err)
		}
	}
}

// BenchmarkLibrary is of 10,000 games, imported or played. "first" reads them all, as after a start.
func BenchmarkLibrary(b *testing.B) {
	for _, kind := range []library.Kind{library.Imported, library.Played} {
		v, rng := newVisitor(b), rand.New(rand.NewPCG(1, 1))
		v.whoAmI()
		holder, _ := identify(httptest.NewRecorder(), &http.Request{Header: v.header}, false)
		var file strings.Builder
		var game *oware.Game
		for n := range 10_000 {
			game = testkit.PlayRandomly(oware.NewGame(oware.Abapa), 200, rng)
			if r := record.New(game); kind == library.Imported {
				r.SetTag("South", fmt.Sprint("Player ", n%300))
				r.SetTag("Event", fmt.Sprint("Open ", n%50))
				testkit.Must(b, record.NewWriter(&file, record.OGN).Write(r))
			} else {
				_, err := saved.Create(v.server.store, saved.Game{Game: play.AtOneDevice(game, play.Levels{0, 3}, 0), Heading: saved.Heading{Owner: holder}})
				testkit.Must(b, err)
			}
		}
		v.importGames(file.String())
		ending := `{"moves":"` + oware.Letters(game.Moves()) + `"}`
		for _, c := range []struct{ name, route, body string }{
			{"first", "library/search", `{}`},
			{"words", "library/search", `{"words":"player 12 open","result":"won"}`},
			{"ending", "library/search", `{"line":` + ending + `}`},
			{"explore", "explorer", `{"moves":"Ff"}`},
		} {
			b.Run(string(kind)+"/"+c.name, func(b *testing.B) {
				for b.Loop() {
					if c.name == "first" {
						v.server.core.Library = library.New(v.server.store, v.server.store)
					}
					call[any](v, "POST", "/api/"+c.route, c.body)
				}
			})
		}
	}
}
