package server

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/front/bundle"
	"example.com/oware/internal/testkit"
)

func TestBehindAProxyThatRewritesHost(t *testing.T) {
	const public, inner = "https://club.example", "http://192.0.2.1:4848"
	var log strings.Builder
	v := newVisitor(t)
	var err error
	v.server, err = New(Config{
		Store: v.server.store, Files: bundle.Files(), Origins: []string{"", "https://Club.example:443/"},
		Log: slog.New(slog.NewTextHandler(&log, nil)),
	})
	testkit.Must(t, err)
	v.header = http.Header{"X-Forwarded-Proto": {"https"}}
	if cookie := v.send("GET", inner+"/", "").Header().Get("Set-Cookie"); !strings.Contains(cookie, "Secure") || strings.Contains(cookie, "Domain") {
		t.Errorf("the cookie is %s", cookie)
	}
	v.header.Set("Origin", public)
	id := v.createRoom(`{"side":"south"}`)
	v.enter(id).await("", `"you":"south"`)
	v.header.Del("Origin")
	v.header.Set("Referer", public+"/room/"+id)
	if got := call[wire.Invitation](v, "GET", inner+"/api/rooms/"+id+"/invitation", ""); got.Link != public+"/room/"+id {
		t.Errorf("the invitation is to %s", got.Link)
	}
	for _, origin := range []string{public + ":8443", "http://club.example", "null"} {
		v.header.Set("Origin", origin)
		socket, post := v.send("GET", "/api/rooms/"+id+"/socket", ""), v.send("POST", "/api/rooms", "{}")
		if socket.Code != http.StatusForbidden || post.Code != http.StatusForbidden {
			t.Errorf("from %s a socket got %d, and a POST %d", origin, socket.Code, post.Code)
		}
	}
	if text := log.String(); !strings.Contains(text, "a socket was refused") || !strings.Contains(text, "--public-url") || strings.Contains(text, id) {
		t.Errorf("the log is %s", text)
	}
}

type slowRooms struct{ api.Rooms }

func (slowRooms) Lobby(context.Context) ([]saved.Game, error) {
	time.Sleep(2*heartbeat + time.Second)
	return nil, wire.ErrNotNow
}

func TestOnlyAClientThatAsksGetsHeartbeats(t *testing.T) {
	s := newVisitor(t).server
	s.core.Rooms = slowRooms{}
	for header, want := range map[string]string{"": `{"code":"not-now"`, "1": `  {"error":{"code":"not-now"`} {
		synctest.Test(t, func(t *testing.T) {
			r, w := httptest.NewRequest(http.MethodGet, "http://localhost/api/rooms", nil), httptest.NewRecorder()
			r.Header.Set(heartbeatHeader, header)
			if s.ServeHTTP(w, r); !strings.HasPrefix(w.Body.String(), want) {
				t.Errorf("with %q the answer is %q", header, w.Body)
			}
		})
	}
}
