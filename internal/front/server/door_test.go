package server

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/office"
	"example.com/oware/internal/front/bundle"
	"example.com/oware/internal/testkit"
)

const (
	letIn   = `{"key":"KEY","open":true}`
	shutOut = `{"key":"KEY","open":false}`
)

// newVisitorWithDoor is at a server whose network is some addresses, on a free port.
func newVisitorWithDoor(t *testing.T, addresses ...string) *visitor {
	v := newVisitor(t)
	network := &Network{Key: "KEY", Addresses: func() []string { return addresses }}
	var err error
	v.server, err = New(Config{Store: v.server.store, Files: bundle.Files(), Network: network, Log: slog.New(slog.DiscardHandler)})
	testkit.Must(t, err)
	t.Cleanup(v.server.door.Shut)
	return v
}

func TestOnlyTheKeyTurnsTheDoor(t *testing.T) {
	v := newVisitorWithDoor(t, "127.0.0.1")
	web := httptest.NewServer(v.server)
	defer web.Close()
	for _, request := range []string{`{"open":true}`, `{"key":"KEX","open":true}`, `{"key":"KEYS","open":false}`} {
		// It comes from this machine, as do all that a proxy passes on.
		r, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, web.URL+"/api/phones", strings.NewReader(request))
		response, err := web.Client().Do(r)
		testkit.Must(t, err)
		said, _ := io.ReadAll(response.Body)
		if _ = response.Body.Close(); !strings.Contains(string(said), wire.ErrNotAtHost.Code) {
			t.Errorf("%s: %s", request, said)
		}
		if phones := call[office.Phones](v, "POST", "/api/phones/read", request); phones.Yours || len(phones.Addresses) > 0 {
			t.Errorf("%s learns %+v", request, phones)
		}
	}
	v.wantRefusal("POST", "/api/phones", `{"key":"KEY","open":true,"address":"127.0.0.9"}`, wire.ErrNoNetwork)
	if phones := call[office.Phones](v, "POST", "/api/phones/read", letIn); !phones.Yours || phones.Site != nil {
		t.Errorf("after all that it is %+v", phones)
	}
	newVisitorWithDoor(t).wantRefusal("POST", "/api/phones", letIn, wire.ErrNoNetwork)
	newVisitor(t).wantRefusal("POST", "/api/phones", letIn, wire.ErrNotAtHost)
}

func TestPhonesComeInAndAreShutOutWhileItRuns(t *testing.T) {
	host := newVisitorWithDoor(t, "127.0.0.1")
	room := host.createRoom(`{"side":"south"}`)
	south := host.enter(room)
	site := call[office.Phones](host, "POST", "/api/phones", letIn).Site.Link
	if got := call[wire.Invitation](host, "GET", "/api/rooms/"+room+"/invitation", ""); got.LocalOnly || got.Link != site+"/room/"+room {
		t.Errorf("the invitation is to %s", got.Link)
	}
	dial := func() (*websocket.Conn, error) {
		socket, _, err := websocket.Dial(t.Context(), site+"/api/rooms/"+room+"/socket", nil) //nolint:bodyclose // the socket owns it
		return socket, err
	}
	socket, err := dial()
	testkit.Must(t, err)
	call[any](host, "POST", "/api/phones", letIn) // a second tap disturbs nobody
	(&guest{visitor: host, socket: socket}).await(`{"type":"join","name":"Kofi"}`, `"you":"north"`)

	call[any](host, "POST", "/api/phones", shutOut)
	for err == nil {
		var message []byte
		if _, message, err = socket.Read(t.Context()); strings.Contains(string(message), `"beat"`) {
			t.Fatal("the phone's socket lives on")
		}
	}
	if _, err := dial(); err == nil {
		t.Error("a phone still comes in")
	}
	south.await(`{"type":"move","pit":3,"step":0}`, `"step":1`)
	if !call[wire.Site](host, "GET", "/api/site", "").LocalOnly {
		t.Error("links still name the network")
	}
}
