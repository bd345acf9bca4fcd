package release_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

// useAsANewcomer runs a program from an empty folder, with an empty home and nothing on the path.
func useAsANewcomer(t *testing.T, program, version string) {
	folder, env := t.TempDir(), []string{"HOME=" + t.TempDir(), "PATH="}
	if got := run(t, folder, env, program, "version"); got != version {
		t.Errorf("the version is %q, want %q", got, version)
	}
	if game := run(t, folder, env, program, "play", "--south", "9", "--north", "1", "--seed", "1", "--lang", "en"); !regexp.MustCompile(`South wins, \d+`).MatchString(game) {
		t.Errorf("level 9 did not beat level 1:\n%s", game)
	}

	useTheApp(t, startApp(t, folder, env, program))
	if litter, err := os.ReadDir(folder); len(litter) > 0 || err != nil {
		t.Errorf("it left %v in the working folder: %v", litter, err)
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
		if path := strings.TrimSuffix("/assets/"+filepath.Base(file), "assets/index.html"); app.ask(t, "GET "+path, "") != string(want) {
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
