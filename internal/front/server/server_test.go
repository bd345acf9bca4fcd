package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/disk/store"
	"example.com/oware/internal/front/bundle"
	"example.com/oware/internal/testkit"
)

// visitor is one browser.
type visitor struct {
	t      testing.TB
	server *Server
	header http.Header
}

func newVisitor(t testing.TB) *visitor {
	t.Helper()
	games, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = games.Close() })
	s, err := New(Config{Store: games, Files: bundle.Files(), Hosts: []string{"club.example"}, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	return &visitor{t, s, http.Header{}}
}

func (v *visitor) stranger() *visitor { return &visitor{v.t, v.server, http.Header{}} }

func (v *visitor) send(method, url, body string) *httptest.ResponseRecorder {
	if strings.HasPrefix(url, "/") {
		url = "http://127.0.0.1:4848" + url
	}
	r, w := httptest.NewRequest(method, url, strings.NewReader(body)), httptest.NewRecorder()
	r.Header = v.header.Clone()
	v.server.ServeHTTP(w, r)
	if cookie, _, ok := strings.Cut(w.Header().Get("Set-Cookie"), ";"); ok {
		v.header.Set("Cookie", cookie)
	}
	return w
}

// call sends a request that must succeed, and returns its answer.
func call[T any](v *visitor, method, path, body string) (answer T) {
	v.t.Helper()
	w := v.send(method, path, body)
	if err := json.Unmarshal(w.Body.Bytes(), &answer); err != nil || w.Code != http.StatusOK {
		v.t.Fatalf("%s %s %s: %d %s", method, path, body, w.Code, w.Body)
	}
	return answer
}

func (v *visitor) create(body string) gameView { return call[gameView](v, "POST", "/api/games", body) }

func (v *visitor) act(g gameView, fields string) gameView {
	v.t.Helper()
	return call[gameView](v, "POST", "/api/games/"+g.ID+"/actions", fmt.Sprintf(`{"revision":%d,%s}`, g.Revision, fields))
}

func TestAGameAgainstTheComputer(t *testing.T) {
	v := newVisitor(t)
	v.header.Set("Accept-Language", "la, ca;q=0.8")
	start := v.create(`{"rules":"abapa","levels":[0,3]}`)
	if o := start.Now.Options; o[3].Account.Letter != 3 || o[6].Account != nil || !strings.Contains(o[6].Text, "forat") {
		t.Errorf("options %+v", o)
	}
	g := v.act(start, `"type":"move","pit":3`)
	if again := v.act(start, `"type":"move","pit":2`); again.Revision != g.Revision || !again.Stale {
		t.Errorf("a move for an old position gave %+v", again.gameSummary)
	}
	g = v.act(g, `"type":"reply"`)
	if hint := call[struct{ Pit int }](v, "POST", "/api/games/"+g.ID+"/hint", "{}"); g.Now.Options[hint.Pit].Account == nil {
		t.Errorf("the hint %d is illegal", hint.Pit)
	}
	if g = v.act(g, `"type":"resign","side":"north"`); *g.Outcome.Winner != oware.NorthWins {
		t.Errorf("a person resigned for the computer: %+v", g.Outcome)
	}
	if text := v.send("GET", "/api/export", "").Body.String(); !strings.Contains(text, `[North "Oware, level 3"]`) || !strings.Contains(text, "1. D ") {
		t.Errorf("exported %s", text)
	}
	if g = v.act(v.act(g, `"type":"undo"`), `"type":"undo"`); g.MoveCount != 0 || g.CanUndo {
		t.Errorf("after two undos: %+v", g.gameSummary)
	}
	if g = v.act(g, `"type":"stop"`); g.Declined == "" || g.Outcome.Ending != nil {
		t.Errorf("the computer stopped at the start: %+v", g.Outcome)
	}
}

func TestARepetitionIsAnnounced(t *testing.T) {
	v := newVisitor(t)
	g := v.create(`{"rules":"abapa","levels":[0,0],"position":"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"}`)
	for _, pit := range []int{5, 11, 0, 6, 1, 7, 2, 8, 3, 9, 4} {
		g = v.act(g, fmt.Sprint(`"type":"move","pit":`, pit))
	}
	if o := g.Now.Options[10]; !strings.Contains(o.Warning, "24–24") || len(o.Account.Gathering) != 2 {
		t.Errorf("got %+v", o)
	}
}

func TestGatheringAddsUp(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 500 {
		game := testkit.PlayRandomly(oware.NewGameFrom(testkit.RandomPosition(2+rng.IntN(6), rng), oware.AllRules()[i%4]), 200, rng)
		_ = game.Agree() // unless it is over
		left, score := newPosition(game.Position()).Pits, game.Position().Stores()
		for _, h := range newGathering(game.Position(), game.Outcome()) {
			if left[h.Pit] -= h.Seeds; left[h.Pit] < 0 {
				t.Fatalf("%v: too many seeds from pit %d", game.Position(), h.Pit)
			}
			score[*h.To] += h.Seeds
		}
		if score != game.Outcome().Score {
			t.Fatalf("%v: gathered to %v, want %+v", game.Position(), score, game.Outcome())
		}
	}
}

func TestRefusals(t *testing.T) {
	v := newVisitor(t)
	game := "/api/games/" + v.create(`{"levels":[0,1]}`).ID
	foreign := &visitor{t, v.server, http.Header{"Origin": {"http://elsewhere.example"}, "Cookie": v.header["Cookie"]}}
	for _, c := range []struct {
		from               *visitor
		method, path, body string
		status             int
		words              string
	}{
		{v.stranger(), "GET", game, "", 404, "another browser"},
		{v.stranger(), "DELETE", game, "", 404, "not-found"},
		{v.stranger(), "GET", "/api/games", "", 200, `"games":[]`},
		{foreign, "DELETE", game, "", 403, "another site"},
		{v, "GET", "http://elsewhere.example/", "", 403, "--host"},
		{v, "GET", "http://club.example:80/games", "", 200, "<!doctype html>"},
		{v, "GET", "/api/nothing", "", 404, "not-found"},
		{v, "GET", "/assets/nothing.js", "", 404, ""},
		{v, "POST", "/api/games", `{"levels":[1,1]}`, 400, "bad-request"},
		{v, "POST", "/api/games", `{"levels":[0,11]}`, 400, "bad-request"},
		{v, "POST", "/api/games", `{"position":"4-4"}`, 400, "bad-request"},
		{v, "POST", "/api/games", strings.Repeat(" ", maxBody+1), 413, "too-large"},
		{v, "POST", game + "/actions", `{"revision":0,"type":"move","pit":6}`, 409, "not-your-pit"},
		{v, "POST", game + "/actions", `{"revision":0,"type":"move","pit":12}`, 400, "bad-request"},
		{v, "POST", game + "/actions", `{"revision":0,"type":"reply"}`, 409, "not-now"},
		{v, "POST", game + "/actions", `{"revision":0,"type":"finish"}`, 409, "not-now"},
		{v, "POST", "/api/review", `{"moves":"A","record":"1. A {Mine.}"}`, 200, "{Mine. Blunder."},
		{v, "POST", "/api/review", `{"moves":"A","record":"1. B"}`, 400, "bad-request"},
		{v, "POST", "/api/review", `{"moves":"A","record":"1. A A"}`, 400, "bad-request"},
	} {
		w := c.from.send(c.method, c.path, c.body)
		if w.Code != c.status || !strings.Contains(w.Body.String(), c.words) || w.Header().Get("Content-Security-Policy") == "" {
			t.Errorf("%s %s %.40s: %d %.100s", c.method, c.path, c.body, w.Code, w.Body)
		}
	}
}

func TestASearchEndsWhenNobodyWaits(t *testing.T) {
	p := newPool(t.Context(), 1)
	ctx, leave := context.WithCancel(t.Context())
	err := p.use(ctx, func(ctx context.Context, e *engine.Engine) error {
		_, err := e.Analyse(ctx, oware.NewGame(oware.Abapa), engine.Limits{}, func(engine.Analysis) {
			leave()
			if err := p.use(ctx, nil); !errors.Is(err, context.Canceled) {
				t.Errorf("waiting for the pool: %v", err)
			}
		})
		return err
	})
	if !errors.Is(err, context.Canceled) || len(p.idle) != 1 {
		t.Errorf("got %v, with %d idle engines", err, len(p.idle))
	}
}

func TestADroppedRequestEnds(t *testing.T) {
	v, mux := newVisitor(t), http.NewServeMux()
	ctx, leave := context.WithCancel(t.Context())
	ended := make(chan error)
	v.server.handle(mux, "POST /", func(r *request) (any, error) {
		leave()
		<-r.Context().Done()
		ended <- r.Context().Err()
		return nil, nil
	})
	web := httptest.NewServer(mux)
	defer web.Close()
	r, _ := http.NewRequestWithContext(ctx, http.MethodPost, web.URL, strings.NewReader("{}"))
	if response, err := web.Client().Do(r); err == nil {
		response.Body.Close()
	}
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
}

func FuzzRequests(f *testing.F) {
	f.Add(`{"revision":0,"type":"move","pit":3}`, "fr")
	f.Add(`{"rules":"awari","levels":[2,0],"position":"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"}`, "*;q=x")
	v := newVisitor(f)
	f.Fuzz(func(t *testing.T, body, language string) {
		v.server.limits = newLimits() // a fuzzer makes games faster than anybody may
		v := &visitor{t, v.server, http.Header{"Accept-Language": {language}}}
		for _, path := range []string{"/api/games", "/api/games/" + v.create(`{"levels":[0,1]}`).ID + "/actions"} {
			if w := v.send("POST", path, body); w.Code >= 500 || !json.Valid(w.Body.Bytes()) {
				t.Fatalf("%s: %d %s", path, w.Code, w.Body)
			}
		}
	})
}
