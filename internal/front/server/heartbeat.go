package server

import (
	"net/http"
	"sync"
	"time"
)

const (
	// A client sends heartbeatHeader to tell a long search from a dead connection.
	// No other gets heartbeats, since they cost a refusal its status.
	heartbeatHeader = "Oware-Heartbeat"
	heartbeat       = 3 * time.Second
)

// keepAlive sends a space, which JSON ignores, every so often until stop returns.
func (a *answer) keepAlive() (stop func()) {
	var beating sync.WaitGroup
	done := make(chan struct{})
	beating.Go(func() {
		for beats := time.Tick(heartbeat); ; {
			select {
			case <-beats:
				a.beat()
			case <-done:
				return
			}
		}
	})
	return func() {
		close(done)
		beating.Wait()
	}
}

func (a *answer) beat() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.beginJSON()
	_, _ = a.Write([]byte(" "))
	_ = http.NewResponseController(a.ResponseWriter).Flush()
}
