package release_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

// useAsANewcomer runs a program from an empty folder, with an empty home and nothing on the path.
// One that should have the offline app comes with the static site of the same release.
func useAsANewcomer(t *testing.T, program, version string, staticSite fs.FS) {
	folder, env := t.TempDir(), []string{"HOME=" + t.TempDir(), "PATH="}
	if got := run(t, folder, env, program, "version"); got != version {
		t.Errorf("the version is %q, want %q", got, version)
	}
	if game := run(t, folder, env, program, "play", "--south", "9", "--north", "1", "--seed", "1", "--lang", "en"); !regexp.MustCompile(`South wins, \d+`).MatchString(game) {
		t.Errorf("level 9 did not beat level 1:\n%s", game)
	}

	app := startApp(t, folder, env, program)
	useTheApp(t, app)
	if page := app.ask(t, "GET /", ""); !strings.Contains(page, "/assets/main") || strings.Contains(page, "oware-site") != (staticSite != nil) {
		t.Errorf("the page is\n%s", page)
	}
	if staticSite != nil {
		compareSites(t, app, staticSite)
	}
	if litter, err := os.ReadDir(folder); len(litter) > 0 || err != nil {
		t.Errorf("it left %v in the working folder: %v", litter, err)
	}
}

// compareSites checks that the program and the static site hold the same app.
func compareSites(t *testing.T, app browser, staticSite fs.FS) {
	assets, _ := fs.Glob(staticSite, "assets/*")
	for _, name := range assets {
		if want, err := fs.ReadFile(staticSite, name); app.ask(t, "GET /"+name, "") != string(want) {
			t.Errorf("the program's %s is not the site's: %v", name, err)
		}
	}
	for name, want := range map[string]string{"index.html": `"server":false`, "service-worker.js": "assets/core-", "NOTICES": "== idb\n\nISC"} {
		if content, err := fs.ReadFile(staticSite, name); len(assets) == 0 || !strings.Contains(string(content), want) {
			t.Errorf("the site has %d assets, and its %s should hold %q: %v", len(assets), name, want, err)
		}
	}
}

func useTheApp(t *testing.T, app browser) {
	bundle, _ := filepath.Glob("../front/bundle/dist/*")
	if len(bundle) == 0 {
		t.Fatal("there is no bundle")
	}
	for _, file := range bundle {
		want, err := os.ReadFile(file)
		testkit.Must(t, err)
		if path := "/assets/" + filepath.Base(file); path != "/assets/index.html" && app.ask(t, "GET "+path, "") != string(want) {
			t.Errorf("%s is not %s", path, file)
		}
	}
	for _, lang := range locale.Languages() {
		app.expect(t, "GET /api/messages/"+string(lang), "", `"app.close"`)
	}
	app.expect(t, "GET /api/lessons", "", `"title"`)
	app.expect(t, "GET /api/puzzles/daily/2026-03-14", "", `"answer"`)
	app.expect(t, "POST /api/rooms", `{"name":"Ama"}`, `"id"`)
	app.expect(t, "POST /api/review", `{"moves":"A"}`, `"verdict"`)

	var game struct {
		ID       string
		Revision json.Number
	}
	testkit.Must(t, json.Unmarshal([]byte(app.ask(t, "POST /api/games", `{"levels":[10,0]}`)), &game))
	app.expect(t, "POST /api/games/"+game.ID+"/actions", `{"type":"reply","revision":`+game.Revision.String()+`}`, `"moveCount":1`)
}
