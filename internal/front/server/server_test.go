package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/wire"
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
	return newVisitorIn(t, t.TempDir(), io.Discard)
}

func newVisitorIn(t testing.TB, dir string, log io.Writer) *visitor {
	t.Helper()
	games, err := store.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = games.Close() })
	s, err := New(Config{Store: games, Files: bundle.Files(), Hosts: []string{"club.example"}, Log: slog.New(slog.NewTextHandler(log, nil))})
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

func (v *visitor) create(body string) wire.Game {
	return call[wire.Game](v, "POST", "/api/games", body)
}

func (v *visitor) act(g wire.Game, fields string) wire.Game {
	v.t.Helper()
	return call[wire.Game](v, "POST", "/api/games/"+g.ID+"/actions", fmt.Sprintf(`{"revision":%d,%s}`, g.Revision, fields))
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
		{v, "GET", "/api/games?skip=1", "", 200, `"games":[]`},
		{v, "GET", "/api/export", "", 200, "Oware, level 1"},
		{v, "POST", "/api/analysis", `{"moves":"a"}`, 409, "not-your-pit"},
		{v, "GET", "/api/nothing", "", 404, "not-found"},
		{v, "GET", "/assets/nothing.js", "", 404, ""},
		{v, "POST", "/api/games", `{"levels":[1,1]}`, 400, "bad-request"},
		{v, "POST", "/api/games", `{"levels":[0,11]}`, 400, "bad-request"},
		{v, "POST", "/api/games", `{"position":"4-4"}`, 400, "bad-request"},
		{v, "POST", "/api/games", strings.Repeat(" ", api.MaxBody+1), 413, "too-large"},
		{v, "POST", game + "/actions", `{"revision":0,"type":"move","pit":6}`, 409, "not-your-pit"},
		{v, "POST", game + "/actions", `{"revision":0,"type":"move","pit":12}`, 400, "bad-request"},
		{v, "POST", game + "/actions", `{"revision":0,"type":"reply"}`, 409, "not-now"},
		{v, "POST", game + "/actions", `{"revision":0,"type":"finish"}`, 409, "not-now"},
	} {
		w := c.from.send(c.method, c.path, c.body)
		if w.Code != c.status || !strings.Contains(w.Body.String(), c.words) || w.Header().Get("Content-Security-Policy") == "" {
			t.Errorf("%s %s %.40s: %d %.100s", c.method, c.path, c.body, w.Code, w.Body)
		}
	}
}

func TestADroppedRequestEndsItsSearch(t *testing.T) {
	v := newVisitor(t)
	var last string
	ended := make(chan struct{})
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(ended)
		v.server.ServeHTTP(lastLine{w, &last}, r)
	}))
	defer web.Close()
	r, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, web.URL+"/api/analysis", strings.NewReader("{}"))
	response, err := web.Client().Do(r)
	testkit.Must(t, errors.Join(err, response.Body.Close()))
	if <-ended; !strings.Contains(last, `"error"`) {
		t.Errorf("the analysis ran on to %s", last)
	}
}

type lastLine struct {
	http.ResponseWriter
	line *string
}

func (w lastLine) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w lastLine) Write(line []byte) (int, error) {
	*w.line = string(line)
	return w.ResponseWriter.Write(line)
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
