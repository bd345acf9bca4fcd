package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"example.com/oware"
	"example.com/oware/internal/club/room"
	"example.com/oware/internal/locale"
)

const (
	// Each side learns within two beats that the other has gone.
	beat      = 10 * time.Second
	writeTime = 10 * time.Second
)

// A connection is one browser's socket to a room. web/src/api/room.ts describes its messages.
type connection struct {
	*request
	server *Server
	socket *websocket.Conn
	holder string
	visit  *room.Visit
	sent   []oware.Move // the moves that the browser has
}

func (s *Server) socket(w http.ResponseWriter, plain *http.Request) {
	// A browser cannot set a socket's headers, so the language is in its address.
	c := &connection{request: s.newRequest(w, plain), server: s}
	c.words, c.holder = s.words[locale.Accept(plain.URL.Query().Get("lang"))], c.owner()
	var err error
	if c.socket, err = websocket.Accept(w, plain, nil); err != nil {
		return // Accept has answered
	}
	defer func() { _ = c.socket.CloseNow() }()
	c.socket.SetReadLimit(maxMessage)
	ctx, cancel := context.WithCancel(s.engines.running)
	defer cancel()

	leave, ok := s.limits.connect(plain)
	if !ok {
		c.dismiss(ctx, errCrowded)
		return
	}
	defer leave()
	if c.visit, err = s.hall.Enter(ctx, plain.PathValue("id"), c.holder); err != nil {
		c.dismiss(ctx, err)
		return
	}
	defer c.visit.Leave()
	if s := c.visit.Snapshot(); !s.Seated && s.Watchers > maxWatchers {
		c.dismiss(ctx, errCrowded)
		return
	}
	// No command may outlive the visit.
	var listening sync.WaitGroup
	listening.Go(func() {
		defer cancel()
		c.listen(ctx)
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
	why := c.server.explain(c.request, err).view(c.request)
	_ = c.send(ctx, map[string]any{"type": "refusal", "code": why["code"], "message": why["message"], "final": final}) // a dead socket ends by itself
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
			snapshot := c.visit.Snapshot()
			if snapshot.Gone {
				c.dismiss(ctx, errNotFound)
				return
			}
			err = c.send(ctx, c.view(snapshot))
		case <-beats.C:
			err = c.send(ctx, map[string]string{"type": "beat"})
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

type command struct {
	Type, Name string
	Kind       room.OfferKind
	Pit        *uint8
	Step       *int
}

func (c *connection) listen(ctx context.Context) {
	pace := rate.NewLimiter(messagesPerSecond, messagesAtOnce)
	for {
		_, data, err := c.socket.Read(ctx)
		if err != nil {
			return
		}
		if !pace.Allow() {
			c.dismiss(ctx, errTooFast)
			return
		}
		if err := c.obey(ctx, data); errors.Is(err, room.ErrDeclined) {
			opponent := c.words.Side(c.visit.Snapshot().Side.Other())
			c.refuse(ctx, refusal{code: "declined", message: c.words.T("offer.declined", locale.With{"Side": opponent})}, false)
		} else if err != nil {
			c.refuse(ctx, err, false)
		}
	}
}

func (c *connection) obey(ctx context.Context, data []byte) error {
	var m command
	if json.Unmarshal(data, &m) != nil {
		return errBadRequest
	}
	switch m.Type {
	case "move":
		if m.Pit != nil && m.Step != nil && *m.Pit < oware.Pits {
			return c.visit.Move(oware.Move(*m.Pit), *m.Step)
		}
	case "join":
		return c.visit.Join(m.Name)
	case "cancel":
		return c.visit.Cancel()
	case "offer":
		return c.visit.Offer(ctx, m.Kind)
	case "accept", "decline":
		return c.visit.Answer(m.Kind, m.Type == "accept")
	case "resign":
		return c.visit.Resign()
	case "finish":
		return c.visit.Finish()
	case "claim":
		return c.visit.Claim()
	}
	return errBadRequest
}
