package room

import (
	"maps"
	"sync"
	"time"

	"example.com/oware/internal/app/wire"
)

const (
	// expiry is how long a room waits to be joined.
	expiry = 24 * time.Hour
	// The most rooms that may wait to be joined: in all, and of those made from
	// one address. A joined room no longer counts, so a busy school never nears it.
	maxWaiting           = 20_000
	maxWaitingPerAddress = 2_000
)

// waitingRooms knows where the rooms that wait to be joined came from. It is
// kept in memory alone, so that no address is ever stored.
type waitingRooms struct {
	mu   sync.Mutex
	byID map[string]origin
}

type origin struct {
	address string
	made    time.Time
}

// add makes a room and notes it, unless the address has its share already.
func (w *waitingRooms) add(address string, create func() (id string, err error)) (string, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	count := 0
	for _, o := range w.byID {
		if o.address == address {
			count++
		}
	}
	if count >= maxWaitingPerAddress {
		return "", wire.ErrCrowded
	}
	id, err := create()
	if err == nil {
		w.byID[id] = origin{address, time.Now()}
	}
	return id, err
}

func (w *waitingRooms) remove(id string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.byID, id)
}

// Sweep deletes the rooms that were never joined, now and then, until the hall closes.
func (h *Hall) Sweep() {
	for tick := time.Tick(time.Hour); ; {
		h.expire(time.Now().Add(-expiry))
		select {
		case <-tick:
		case <-h.open.Done():
			return
		}
	}
}

func (h *Hall) expire(before time.Time) {
	if err := h.store.ExpireRooms(before); err != nil {
		h.log.Error("cannot expire rooms", "error", err)
		return
	}
	h.waiting.mu.Lock()
	defer h.waiting.mu.Unlock()
	maps.DeleteFunc(h.waiting.byID, func(_ string, o origin) bool { return !o.made.After(before) })
}
