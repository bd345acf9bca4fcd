package server

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"example.com/oware/internal/app/wire"
)

// guest is a visitor's socket.
type guest struct {
	*visitor
	socket *websocket.Conn
	heard  strings.Builder
}

func (v *visitor) enter(id string) *guest {
	v.t.Helper()
	v.send("GET", "/", "")
	web := httptest.NewServer(v.server)
	v.t.Cleanup(web.Close)
	socket, _, err := websocket.Dial(v.t.Context(), web.URL+"/api/rooms/"+id+"/socket", &websocket.DialOptions{HTTPHeader: v.header}) //nolint:bodyclose // the socket owns it
	if err != nil {
		v.t.Fatal(err)
	}
	v.t.Cleanup(func() { _ = socket.CloseNow() })
	return &guest{visitor: v, socket: socket}
}

// await sends a command, if it is given one, and reads until a message has some text.
func (g *guest) await(command, text string) {
	g.t.Helper()
	if command != "" {
		_ = g.socket.Write(g.t.Context(), websocket.MessageText, []byte(command)) // reading reports a failure
	}
	for beats := 0; ; {
		_, message, err := g.socket.Read(g.t.Context())
		if g.heard.Write(message); strings.Contains(string(message), text) {
			return
		}
		if beats += strings.Count(string(message), `"beat"`); err != nil || beats > 1 {
			g.t.Fatalf("no %s in %s: %v", text, &g.heard, err)
		}
	}
}

func (v *visitor) createRoom(body string) string {
	return call[struct{ ID string }](v, "POST", "/api/rooms", body).ID
}

func TestARoomFromInvitationToExport(t *testing.T) {
	ama := newVisitor(t)
	ama.createRoom(`{"name":"unlisted"}`)
	id := ama.createRoom(`{"side":"south","name":"<b>\"Ama\"]","listed":true,"clock":{"initial":180,"increment":2}}`)
	south, north, watcher := ama.enter(id), ama.stranger().enter(id), ama.stranger().enter(id)
	lobby := watcher.send("GET", "/api/rooms", "").Body.String()
	if !strings.Contains(lobby, id) || strings.Contains(lobby, "unlisted") || !strings.Contains(lobby, `"rules":"abapa"`) {
		t.Errorf("the lobby is %s", lobby)
	}
	north.await(`{"type":"join","name":"Kofi"}`, `"you":"north"`)
	watcher.await(`{"type":"move","pit":3,"step":0}`, "no-seat")
	south.await(`{"type":"move","pit":3,"step":0}`, `"step":1`)
	south.await(`{"type":"move","pit":3,"step":0}`, `"stale"`)
	watcher.await("", `"letter":"D"`)
	for _, path := range []string{"/hint", "/actions"} {
		if w := ama.send("POST", "/api/games/"+id+path, `{"revision":2,"type":"undo"}`); w.Code != http.StatusConflict {
			t.Errorf("%s in a live game: %d", path, w.Code)
		}
	}
	if w := ama.send("DELETE", "/api/games/"+id, ""); !strings.Contains(w.Body.String(), "still-open") {
		t.Errorf("deleting a live game: %s", w.Body)
	}
	if w := ama.send("GET", "/api/games/"+id+"/study", ""); !strings.Contains(w.Body.String(), "still-playing") {
		t.Errorf("reviewing a live game: %s", w.Body)
	}
	north.await(`{"type":"resign"}`, `"resignation"`)
	call[wire.Study](ama, "GET", "/api/games/"+id+"/study", "")

	state, _ := ama.server.hall.Find(t.Context(), id)
	for _, secret := range []string{state.Seats[0].Holder, state.Seats[1].Holder, ama.header.Get("Cookie")[len("oware="):]} {
		if strings.Contains(watcher.heard.String()+lobby, secret) {
			t.Errorf("the watcher learnt %s", secret)
		}
	}
	call[any](ama, "DELETE", "/api/games/"+id, "")
	if text := north.send("GET", "/api/export", "").Body.String(); !strings.Contains(text, `[South "<b>\"Ama”]"]`) || !strings.Contains(text, `[TimeControl "180+2"]`) {
		t.Errorf("after one player deleted it, the other exports %s", text)
	}
	if kind := north.send("GET", "/api/export", "").Header().Get("Content-Type"); kind != "application/octet-stream" {
		t.Errorf("a phone may rename a download of the type %s", kind)
	}
}

func TestInvitationsNameAnAddressThatOthersReach(t *testing.T) {
	v := newVisitor(t)
	path := "/api/rooms/" + v.createRoom("{}") + "/invitation"
	check := func(url, want string, local bool) {
		got := call[struct {
			Link      string
			LocalOnly bool
		}](v, "GET", url, "")
		if !strings.HasPrefix(got.Link, want+"/room/") || got.LocalOnly != local {
			t.Errorf("%s: %+v", url, got)
		}
		if site := call[wire.Site](v, "GET", strings.Replace(url, path, "/api/site", 1), ""); site != (wire.Site{URL: want, LocalOnly: local}) {
			t.Errorf("%s: %+v", url, site)
		}
	}
	check(path, "http://127.0.0.1:4848", true)
	v.server.publicURL = "http://laptop.example:4848/"
	check(path, "http://laptop.example:4848", false)
	v.header.Set("X-Forwarded-Proto", "https")
	check("http://club.example"+path, "https://club.example", false)
}

func TestRoomLimits(t *testing.T) {
	v := newVisitor(t)
	v.enter("nothing").await("", `another browser.","final":true`)
	if w := v.send("POST", "/api/rooms", `{"clock":{"initial":99999}}`); !strings.Contains(w.Body.String(), "3 hours") {
		t.Errorf("a long clock: %s", w.Body)
	}
	id := v.createRoom("{}")
	flood := v.enter(id)
	for range 10 * messagesAtOnce {
		_ = flood.socket.Write(t.Context(), websocket.MessageText, []byte("?")) // the server may have closed it
	}
	flood.await("", "too-fast")

	large := v.enter(id)
	err := large.socket.Write(t.Context(), websocket.MessageText, make([]byte, maxMessage+2))
	for err == nil {
		_, _, err = large.socket.Read(t.Context())
	}
	if websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("a large message: %v", err)
	}

	other := httptest.NewRequest(http.MethodGet, "/", nil)
	for range maxWatchers {
		if _, err := v.server.hall.Enter(t.Context(), id, "watcher"); err != nil {
			t.Fatal(err)
		}
	}
	v.stranger().enter(id).await("", "crowded")
	v.enter(id).await("", `"type":"room"`)
	for range maxConnectionsPerAddress {
		v.server.limits.connect(other)
	}
	if _, ok := v.server.limits.connect(other); ok {
		t.Error("one address can connect without limit")
	}
	for made := 0; v.server.limits.mayCreate(other, 0); made++ {
		if made > 2*gamesAtOnce {
			t.Fatal("games can be made without limit")
		}
	}
	if w := v.send("GET", "/healthz", ""); w.Code != http.StatusOK {
		t.Errorf("health: %d %s", w.Code, w.Body)
	}
}

func TestASlowClientHoldsUpNobody(t *testing.T) {
	v := newVisitor(t)
	id := v.createRoom("{}")
	idle, err := v.server.hall.Enter(t.Context(), id, "never looks")
	if err != nil {
		t.Fatal(err)
	}
	defer idle.Leave()
	maker, friend := v.enter(id), v.stranger().enter(id)
	friend.await(`{"type":"join"}`, `"playing"`)
	for range 10 {
		maker.await(`{"type":"offer","kind":"stop"}`, `"kind":"stop"`)
		maker.await(`{"type":"decline","kind":"stop"}`, `"offer":null`)
	}
	if len(idle.Changed()) != 1 {
		t.Error("the idle visitor was not left one change to catch up with")
	}
}

func FuzzCommands(f *testing.F) {
	f.Add(`{"type":"move","pit":3,"step":0}`)
	f.Add(`{"type":"offer","kind":"takeback"}`)
	v := newVisitor(f)
	f.Fuzz(func(t *testing.T, text string) {
		game, _ := wire.RoomSetup{}.Begin("maker", 0)
		id, _ := v.server.hall.Create(t.Context(), game, false, "")
		c := &connection{Call: v.server.newCall(httptest.NewRequest(http.MethodGet, "/", nil))}
		for _, holder := range []string{"friend", "maker"} {
			var err error
			if c.visit, err = v.server.hall.Enter(t.Context(), id, holder); err != nil {
				t.Skip("the store is full")
			}
			defer c.visit.Leave()
			_ = c.obey(t.Context(), []byte(`{"type":"join"}`))
		}
		if err := c.obey(t.Context(), []byte(text)); err != nil && c.Explain("", err).Code == wire.ErrInternal.Code {
			t.Fatal(err)
		}
		news, _ := c.visit.News(c.Words)
		if _, err := json.Marshal(news); err != nil {
			t.Fatal(err)
		}
	})
}
