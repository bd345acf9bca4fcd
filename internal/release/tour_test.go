package release_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"example.com/oware/internal/testkit"
)

// The tours are programs written against the first release. They may grow, but
// what they send must not change.

const (
	nearlyWon = "1-0-0-0-0-3-1-2-1-0-0-0-20-20-S" // F would be a grand slam
	winInOne  = "1-0-0-0-0-2-1-2-1-0-0-0-21-20-S" // F wins, and A throws it away
	settled   = "1-0-0-0-0-2-1-2-1-0-0-0-26-15-S"
	aboutToGo = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S" // the circle of circling
	circling  = "FfAaBbCcDdEe"
	annotated = "[South \"Ama\"]\n[Date \"01/02/2026\"]\n\n{Start} 1. F! {[%clk 0:03:00] Good} ({Or} 1. C) f 1-0\n"
)

func tourCommands(t *testing.T, seen names, oware func(...string) string, folder string) {
	testkit.Must(t, os.WriteFile(filepath.Join(folder, "game.ogn"), []byte(annotated), 0o666))
	testkit.Must(t, os.WriteFile(filepath.Join(folder, "open.trf"), []byte("001    1      Ama\n001    2      Kofi\n001    3      Yaw\n"), 0o666))
	for command, calls := range map[string][]string{
		"show":                 {"", "game.ogn"},
		"analyse":              {"--depth 2", "--depth 4 --position " + winInOne, "--depth 2 --rules traditional --position " + settled},
		"book":                 {""},
		"review":               {"--nodes 1000 --moves A --position " + winInOne},
		"endgame probe":        {"--position " + winInOne},
		"endgame stats":        {""},
		"endgame verify":       {""},
		"tournament pair":      {"open.trf"},
		"tournament standings": {"open.trf"},
		"match":                {"self self --games 40 --first-option Level=1 --second-option Level=1 --seed 1 --sprt 0,5"},
		"perft":                {"2 --divide"},
		"bench":                {"--depth 1"},
		"version":              {""},
	} {
		for _, args := range calls {
			seen.addJSON(t, "oware "+command, oware(strings.Fields(command+" "+args+" --json")...), "counts", "tags")
		}
	}
}

type tourist struct {
	*testing.T
	browser
	seen names
	id   string // stands for the {name} in a route
}

// visit calls a route, notes its answer, and returns that.
func (v *tourist) visit(route, body string, covered ...string) string {
	v.Helper()
	answer := v.ask(v.T, v.fill(route), body)
	route, _, _ = strings.Cut(route, "?")
	v.seen.addJSON(v.T, route, answer, covered...)
	return answer
}

func (v *tourist) fill(route string) string {
	return regexp.MustCompile(`{\w+}`).ReplaceAllString(route, v.id)
}

// create visits a route that makes something, and takes its id.
func (v *tourist) create(route, body string, covered ...string) {
	var made struct{ ID string }
	testkit.Must(v.T, json.Unmarshal([]byte(v.visit(route, body, covered...)), &made))
	v.id = made.ID
}

func (v *tourist) download(route string) {
	if strings.Contains(v.ask(v.T, v.fill(route), ""), "[Variant ") {
		v.seen.add("%s: OGN", route)
	}
}

// shared are the keys of positions, outcomes, accounts and spots, which /api/line shows in full.
var shared = []string{"start", "position", "outcome", "moves", "now", "spot", "account", "gathering", "options", "better", "punishment", "before", "move"}

func tourServer(t *testing.T, seen names, app browser) {
	v := &tourist{T: t, browser: app, seen: seen}
	v.visit("GET /healthz", "")
	v.visit("GET /api/nothing", "")
	v.expect(t, "GET /api/messages/ca", "", `"app.close"`)
	v.tourStudy()
	v.tourLearning()
	v.tourGames()
	v.tourCopies()
	v.tourLibrary()
	v.tourRooms()
	v.tourTournaments()
	v.tourClubs()
}

func (v *tourist) tourStudy() {
	line := func(rules, position, moves string) string {
		return `{"rules":"` + rules + `","position":"` + position + `","moves":"` + moves + `"}`
	}
	for _, body := range []string{line("abapa", nearlyWon, "F"), line("abapa", winInOne, "F"), line("abapa", aboutToGo, circling), line("abapa", aboutToGo, circling[:11])} {
		v.visit("POST /api/line", body, "account", "after", "start")
	}
	v.visit("POST /api/review", line("abapa", winInOne, "A"), "start", "before", "account", "better", "punishment") // it also waits for the tables
	v.visit("POST /api/review", `{"position":"`+winInOne+`","moves":"F","reader":"south","names":["","Ama"]}`, "start", "before", "account", "better", "punishment")
	v.visit("POST /api/line/facts", line("abapa", "12-0-0-0-1-17-0-0-0-0-4-0-7-7-S", ""))
	v.visit("POST /api/analysis", line("abapa", winInOne, ""))
	v.visit("POST /api/analysis", line("traditional", "0-0-0-0-0-1-0-0-0-0-0-1-26-20-S", ""))
	v.seen.addJSON(v.T, "POST /api/analysis", v.firstLine(v.T, "/api/analysis", `{}`))

	v.visit("POST /api/position", `{"rules":"abapa","pits":[4,4,4,4,4,4,4,4,4,4,4,3],"stores":[1,0],"turn":"north"}`)
	v.visit("POST /api/position", `{}`)
	var opened struct{ Study json.RawMessage }
	testkit.Must(v.T, json.Unmarshal([]byte(v.visit("POST /api/records/read?game=1", annotated)), &opened))
	v.visit("POST /api/records/write", string(opened.Study))
	const pastRepetition = `[Variant "Oware Traditional"][FEN "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"] FfAaBbCcDdEeF`
	testkit.Must(v.T, json.Unmarshal([]byte(v.visit("POST /api/records/read", pastRepetition)), &opened))
	v.visit("POST /api/records/write", string(opened.Study))
	v.visit("POST /api/records/read", "AaAa")
	v.visit("POST /api/records/read", "1. A a 2. A a *\n"+strings.Repeat("1. F f *\n", 5001))
}

func (v *tourist) tourLearning() {
	var lessons []struct{ ID string }
	testkit.Must(v.T, json.Unmarshal([]byte(v.visit("GET /api/lessons", "", shared...)), &lessons))
	v.id = lessons[0].ID
	v.visit("GET /api/lessons/{id}", "", shared...)
	v.visit("POST /api/drills", `{"seeds":6,"goal":"win","luck":1}`, shared...)
	v.visit("GET /api/examples", "", shared...)
	v.id = "2026-03-14"
	v.create("GET /api/puzzles/daily/{date}", "", shared...)
	v.visit("GET /api/puzzles/{id}", "", shared...)
	v.create("POST /api/puzzles/next", `{"rating":0}`, shared...)
	if next := v.ask(v.T, "POST /api/puzzles/next", `{"rating":0,"seen":["`+v.id+`"]}`); strings.Contains(next, v.id) {
		v.Error("a puzzle that was seen came again")
	}
	v.expect(v.T, "POST /api/puzzles/next", `{"rating":0,"theme":"starvation"}`, `"starvation"`)
	v.expect(v.T, "POST /api/puzzles/next", `{"rating":-1}`, "bad-request")
}

func (v *tourist) tourGames() {
	v.create("POST /api/games", `{"rules":"abapa","levels":[0,5],"position":"`+winInOne+`"}`, shared...)
	v.visit("POST /api/games/{id}/hint", "")
	v.visit("POST /api/games/{id}/actions", `{"type":"move","pit":5,"revision":0}`, shared...)
	v.visit("POST /api/games/{id}/actions", `{"type":"move","pit":5,"revision":0}`, shared...)
	v.download("GET /api/games/{id}/record")
	v.visit("GET /api/games/{id}/study", "")
	v.download("GET /api/export")
	v.visit("DELETE /api/games/{id}", "")
	v.create("POST /api/games", `{"levels":[0,5],"rung":50}`, shared...)
	v.visit("POST /api/games/{id}/actions", `{"type":"stop","revision":0}`, shared...)
	v.visit("GET /api/games/{id}", "", shared...)
	v.visit("GET /api/games", "", shared...)
	v.expect(v.T, "GET /api/games?skip=1", "", `"games":[]`)

	v.create("POST /api/games", `{"levels":[0,0],"position":"`+settled+`"}`, shared...)
	for revision, act := range [][2]string{
		{`"type":"resign","side":"north"`, `"ending":"majority","winner":"south"`},
		{`"type":"undo"`, `"canFinish":true`},
		{`"type":"finish"`, `"ending":"majority"`},
	} {
		v.expect(v.T, v.fill("POST /api/games/{id}/actions"), fmt.Sprintf(`{%s,"revision":%d}`, act[0], revision), act[1])
	}
	v.create("POST /api/games", `{"levels":[0,0],"names":["Ama","Kofi"],"clock":{"initial":60,"increment":2}}`, shared...)
	v.visit("POST /api/games/{id}/actions", `{"type":"charge","elapsed":5,"revision":0}`, shared...)
	v.visit("GET /api/games/{id}", "", shared...)
	v.visit("GET /api/games", "", shared...)
	v.create("POST /api/games", `{"levels":[0,0]}`, shared...)
	v.expect(v.T, v.fill("POST /api/games/{id}/actions"), `{"type":"resign","side":"north","revision":0}`, `"ending":"resignation","winner":"south"`)
}

func (v *tourist) tourCopies() {
	game := func(revision int, moves string) string {
		return fmt.Sprintf(`{"version":1,"id":"abcdefghijklmnop","revision":%d,"created":1,"updated":2,"rules":"abapa","start":%q,"moves":%q,"levels":[0,2],"seed":"7"}`, revision, winInOne, moves)
	}
	v.visit("POST /api/copies", game(0, ""))
	v.visit("POST /api/copies/update", game(1, "A"))
	v.visit("GET /api/copies", "")
	v.visit("POST /api/copies/read", `{"ids":["abcdefghijklmnop"]}`)
	v.visit("POST /api/copies/restore", `{"games":[`+game(0, "F")+`]}`)
	v.visit("POST /api/line/move", `{"position":"`+winInOne+`","seed":"7","milliseconds":100}`)
	v.visit("POST /api/line/hint", `{"position":"`+winInOne+`"}`)
}

func (v *tourist) tourRooms() {
	v.create("POST /api/rooms", `{"name":"Ama","rules":"abapa","side":"south","clock":{"initial":180,"increment":2},"listed":true}`)
	v.visit("GET /api/site", "")
	v.visit("GET /api/rooms", "", shared...)
	v.visit("GET /api/rooms/{id}/invitation", "")
	south, north := v.enterRoom(v.browser, `"name":"Ama"`), v.enterRoom(newBrowser(v.url), `"stage":"waiting"`)
	north(`{"type":"join","name":"Kofi"}`, `"name":"Kofi"`)
	south(`{"type":"offer","kind":"stop"}`, `"kind":"stop"`)
	south(`{"type":"decline","kind":"stop"}`, `"offer":null`)
	for _, tooSoon := range []string{"claim", "finish", "cancel"} {
		south(`{"type":"`+tooSoon+`"}`, `"code":"not-now"`)
	}
	south(`{"type":"move","pit":5,"step":0}`, `"step":1`)
	south(`{"type":"move","pit":5,"step":0}`, `"refusal"`)
	south(`{"type":"offer","kind":"takeback"}`, `"kind":"takeback"`)
	north(`{"type":"accept","kind":"takeback"}`, `"step":2`)
	north(`{"type":"resign"}`, `"stage":"over"`)
	north(`{"type":"offer","kind":"rematch"}`, `"kind":"rematch"`)
	south(`{"type":"accept","kind":"rematch"}`, `"rematch":"`)

	v.create("POST /api/rooms", `{"level":1,"side":"south"}`)
	v.enterRoom(v.browser, `"level":1`)(`{"type":"call-off"}`, `"code":"not-found"`)
}

// enterRoom returns a function that sends a command, and notes the first message that shows its effect.
func (v *tourist) enterRoom(b browser, greeting string) func(command, effect string) {
	const route = "GET /api/rooms/{id}/socket"
	socket, _, err := websocket.Dial(v.Context(), b.url+v.fill(route)[len("GET "):], &websocket.DialOptions{HTTPClient: b.Client}) //nolint:bodyclose // the socket owns it
	testkit.Must(v.T, err)
	v.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(-1)
	await := func(effect string) {
		ctx, cancel := context.WithTimeout(v.Context(), time.Minute)
		defer cancel()
		for {
			_, message, err := socket.Read(ctx)
			if err != nil {
				v.Fatalf("no %s came: %v", effect, err)
			} else if strings.Contains(string(message), effect) {
				v.seen.addJSON(v.T, route, string(message), append(shared, "claimIn")...)
				return
			}
		}
	}
	await(greeting)
	return func(command, effect string) {
		testkit.Must(v.T, socket.Write(v.Context(), websocket.MessageText, []byte(command)))
		await(effect)
	}
}
