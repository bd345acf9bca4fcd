package server

import (
	"context"
	"net"
	"strconv"
	"sync"
	"sync/atomic"
)

// Network is where a server on loopback can let other devices in, while it runs.
type Network struct {
	Key       string          // of the person who may do that
	Port      int             // the server's own
	Addresses func() []string // this machine's, the likeliest first
}

// A door is a second listener, at one of the Network's addresses. A restart finds it shut.
type door struct {
	network Network
	server  *Server

	turning sync.Mutex
	opening atomic.Pointer[opening] // nil while it is shut
}

type opening struct {
	address, site string
	end           func()
}

func (d *door) Key() string         { return d.network.Key }
func (d *door) Addresses() []string { return d.network.Addresses() }

func (d *door) Opened() (address, site string) {
	if now := d.opening.Load(); now != nil {
		return now.address, now.site
	}
	return "", ""
}

// Open disturbs nobody if the door is open there already, or cannot be opened there.
func (d *door) Open(address string) error {
	d.turning.Lock()
	defer d.turning.Unlock()
	if now, _ := d.Opened(); now == address {
		return nil
	}
	listener, err := new(net.ListenConfig).Listen(d.server.serving, "tcp", net.JoinHostPort(address, strconv.Itoa(d.network.Port)))
	if err != nil {
		return err
	}
	open, cancel := context.WithCancel(d.server.serving)
	web := d.server.newHTTP()
	web.BaseContext = func(net.Listener) context.Context { return open } // it ends the sockets, which Close does not know of
	go func() { _ = web.Serve(listener) }()                              // until Close
	d.replace(&opening{address, "http://" + listener.Addr().String(), func() {
		cancel()
		_, _ = listener.Close(), web.Close() // Serve may have yet to take the listener
	}})
	return nil
}

// Shut also ends the connections of those who have come in.
func (d *door) Shut() {
	d.turning.Lock()
	defer d.turning.Unlock()
	d.replace(nil)
}

func (d *door) replace(next *opening) {
	if last := d.opening.Swap(next); last != nil {
		last.end()
	}
}
