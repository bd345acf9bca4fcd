package server

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/room"
	"example.com/oware/internal/locale"
)

const (
	// Each side learns within two beats that the other has gone.
	beat      = 10 * time.Second
	writeTime = 10 * time.Second
)

// A connection is one browser's socket to a room.
type connection struct {
	*api.Call
	socket *websocket.Conn
	visit  *room.Visit
	// switched is set once the browser is no longer the holder's. Closing waits for the browser, which must not play meanwhile.
	switched atomic.Bool
}

func (s *Server) socket(w http.ResponseWriter, r *http.Request) {
	if !s.mayOpenSocket(r) {
		s.logRefusal(r, "a socket", originRemedy)
		s.answerTo(w, r).refuse(wire.ErrForeign)
		return
	}
	c := &connection{Call: s.newCall(r)}
	c.Browser, _ = identify(w, r, false)
	// A browser cannot set a socket's headers, so the language is in its address.
	c.Words = s.words[locale.Accept(c.Param("lang"))]
	var err error
	if c.socket, err = websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err != nil { // the origin is checked above
		s.logRefusal(r, "a socket", upgradeRemedy)
		return // Accept has answered
	}
	defer func() { _ = c.socket.CloseNow() }()
	c.socket.SetReadLimit(maxMessage)
	ctx, cancel := context.WithCancel(s.serving)
	defer cancel()
	defer context.AfterFunc(r.Context(), cancel)() // as when the door is shut

	leave, ok := s.limits.connect(r)
	if !ok {
		c.dismiss(ctx, wire.ErrCrowded)
		return
	}
	defer leave()
	var doubted <-chan struct{}
	if c.Holder, doubted, err = s.holderOf(ctx, c.Browser, c.Param("space")); err != nil {
		c.dismiss(ctx, err)
		return
	}
	if c.visit, err = s.hall.Enter(ctx, r.PathValue("id"), c.Holder); err != nil {
		c.dismiss(ctx, err)
		return
	}
	defer c.visit.Leave()
	if s := c.visit.Snapshot(); !s.Seated && s.Watchers > maxWatchers {
		c.dismiss(ctx, wire.ErrCrowded)
		return
	}
	// No command may outlive the visit.
	var listening sync.WaitGroup
	listening.Go(func() {
		defer cancel()
		c.listen(ctx)
	})
	listening.Go(func() {
		if s.awaitSwitch(ctx, c.Call, doubted) {
			c.switched.Store(true)
			c.dismiss(ctx, wire.ErrSwitched)
		}
	})
	c.speak(ctx)
	cancel()
	listening.Wait()
}

func (c *connection) send(ctx context.Context, message any) error {
	ctx, cancel := context.WithTimeout(ctx, writeTime)
	defer cancel()
	return wsjson.Write(ctx, c.socket, message)
}

func (c *connection) refuse(ctx context.Context, err error, final bool) {
	_ = c.send(ctx, wire.RefusalMessage{Type: "refusal", Refusal: c.Explain("socket", err), Final: final}) // a dead socket ends by itself
}

// dismiss says why a socket is being closed. A browser cannot read the status of a refused one.
func (c *connection) dismiss(ctx context.Context, err error) {
	c.refuse(ctx, err, true)
	_ = c.socket.Close(websocket.StatusNormalClosure, "")
}

// speak sends the room whenever it changes, until the socket fails.
func (c *connection) speak(ctx context.Context) {
	beats := time.NewTicker(beat)
	defer beats.Stop()
	for err := error(nil); err == nil; {
		select {
		case <-c.visit.Changed():
			news, gone := c.visit.News(c.Words)
			if gone != nil {
				c.dismiss(ctx, gone)
				return
			}
			err = c.send(ctx, news)
		case <-beats.C:
			err = c.send(ctx, wire.BeatMessage{Type: "beat"})
			go c.ping(ctx)
		case <-ctx.Done():
			return
		}
	}
}

// ping closes a socket whose browser no longer answers, as when a phone sleeps.
func (c *connection) ping(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, beat)
	defer cancel()
	if c.socket.Ping(ctx) != nil {
		_ = c.socket.CloseNow()
	}
}

func (c *connection) listen(ctx context.Context) {
	pace := rate.NewLimiter(messagesPerSecond, messagesAtOnce)
	for {
		_, data, err := c.socket.Read(ctx)
		if err != nil {
			return
		}
		if !pace.Allow() {
			c.dismiss(ctx, wire.ErrTooFast)
			return
		}
		if err := c.obey(ctx, data); err != nil {
			c.refuse(ctx, err, false)
		}
	}
}

func (c *connection) obey(ctx context.Context, data []byte) error {
	var command wire.Command
	if c.switched.Load() {
		return wire.ErrSwitched
	} else if json.Unmarshal(data, &command) != nil {
		return wire.ErrBadRequest
	}
	return c.visit.Obey(ctx, command, c.Words)
}
