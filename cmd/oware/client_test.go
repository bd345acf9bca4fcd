package main

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"example.com/oware"
	"example.com/oware/internal/app/wire"
)

// startServer runs the real program on loopback, and returns its address.
func startServer(t testing.TB, data string) (*exec.Cmd, string) {
	t.Helper()
	serve := exec.CommandContext(t.Context(), "oware", "serve", "--no-open", "--addr", "127.0.0.1:0", "--data", data)
	// With a file for a home, it builds no endgame tables meanwhile.
	serve.Env = append(os.Environ(), "OWARE_HOME="+os.Args[0], "GORACE=atexit_sleep_ms=0")
	out, _ := serve.StdoutPipe()
	if err := serve.Start(); err != nil {
		t.Fatal(err)
	}
	url, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return serve, strings.TrimSpace(url)
}

// A player is a browser that keeps its own copy of a room's game.
type player struct {
	header http.Header
	socket *websocket.Conn
	game   *oware.Game
	side   oware.Side
	step   int
	stage  string
}

func newPlayer() *player {
	return &player{header: http.Header{"Cookie": {"oware=" + rand.Text()[:26]}}}
}

// A browser keeps its connections open, however many others share this process.
var keepingClient = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 10_000}}

// ask calls a route, by POST if there is a body. A refusal is a wire.Refusal.
func (p *player) ask(ctx context.Context, url, body string, answer any) error {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, _ := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	request.Header = p.header
	response, err := keepingClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode == http.StatusOK {
		return cmp.Or(err, json.Unmarshal(text, &answer))
	}
	var why wire.Refusal
	return cmp.Or[error](json.Unmarshal(text, &why), why)
}

func (p *player) create(ctx context.Context, url, setup string) (string, error) {
	var made wire.Created
	err := p.ask(ctx, url+"api/rooms", setup, &made)
	return made.ID, err
}

// enter connects, takes the free seat if there is one, and waits for the game to begin.
func (p *player) enter(ctx context.Context, url, id string) (err error) {
	p.socket, _, err = websocket.Dial(ctx, url+"api/rooms/"+id+"/socket", &websocket.DialOptions{HTTPHeader: p.header}) //nolint:bodyclose // the socket owns it
	if err != nil {
		return err
	}
	p.socket.SetReadLimit(-1)
	p.game, p.stage = nil, ""
	err = wsjson.Write(ctx, p.socket, map[string]any{"type": "join"})
	for err == nil && (p.stage == "" || p.stage == "waiting") {
		err = p.receive(ctx)
	}
	return err
}

// receive waits for the next message, and follows it.
func (p *player) receive(ctx context.Context) error {
	var m struct {
		Type, Message, Stage string
		Rules                oware.Rules
		You                  oware.Side
		Step, Kept           int
		Moves                []struct{ Letter oware.Move }
	}
	if err := wsjson.Read(ctx, p.socket, &m); err != nil || m.Type == "beat" {
		return err
	}
	if m.Type != "room" {
		return fmt.Errorf("refused: %s", m.Message)
	}
	if p.game == nil {
		p.game = oware.NewGame(m.Rules)
	}
	if p.side, p.step, p.stage = m.You, m.Step, m.Stage; m.Kept != p.game.Len() {
		return fmt.Errorf("the server kept %d of %d moves", m.Kept, p.game.Len())
	}
	for _, move := range m.Moves {
		if err := p.game.Play(move.Letter); err != nil {
			return err
		}
	}
	return nil
}

func (p *player) toMove() bool { return p.stage == "playing" && p.game.Position().Turn() == p.side }

// move plays some legal pit, and waits until the server has acknowledged it.
func (p *player) move(ctx context.Context) error {
	legal, step := p.game.Legal(), p.step
	err := wsjson.Write(ctx, p.socket, map[string]any{"type": "move", "pit": int(legal[(step*step+step/3)%len(legal)]), "step": step})
	for err == nil && p.step == step {
		err = p.receive(ctx)
	}
	return err
}
