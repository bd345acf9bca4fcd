package server

import (
	"net/http"
	"net/netip"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A school or a proxy puts many players behind one address, so these are generous.
const (
	maxConnections           = 10_000
	maxConnectionsPerAddress = 5_000
	maxWatchers              = 500 // of one game

	gamesPerSecond, gamesAtOnce       = 10, 3_000 // made from one address
	bytesPerGame                      = 64 << 10  // a larger request counts as more than one
	messagesPerSecond, messagesAtOnce = 20, 60    // on one connection
	maxMessage                        = 1024      // bytes

	rememberedAddresses = 10_000
	crowd               = 200 // connections
)

// limits counts connections and new games.
type limits struct {
	mu       sync.Mutex
	open     map[string]int // by address, and under "" in all
	peak     int
	creation map[string]*rate.Limiter
}

func newLimits() *limits {
	return &limits{open: map[string]int{}, creation: map[string]*rate.Limiter{}}
}

// addressOf names where a request comes from, and is never empty. Only a proxy
// on this machine is believed, and only for the hop that it added itself.
func addressOf(r *http.Request) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // any other form counts as one address
	address := peer.Addr()
	if address.IsLoopback() {
		hops := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if visitor, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = visitor
		}
	}
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String() // one device may use any address of its network
	}
	return address.String()
}

func (l *limits) mayCreate(r *http.Request, bytes int) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	address := addressOf(r)
	if l.creation[address] == nil {
		if len(l.creation) >= rememberedAddresses {
			clear(l.creation)
		}
		l.creation[address] = rate.NewLimiter(gamesPerSecond, gamesAtOnce)
	}
	return l.creation[address].AllowN(time.Now(), 1+bytes/bytesPerGame)
}

// connect counts a connection until leave is called, unless there are too many.
func (l *limits) connect(r *http.Request) (leave func(), ok bool) {
	most := map[string]int{"": maxConnections, addressOf(r): maxConnectionsPerAddress}
	l.mu.Lock()
	defer l.mu.Unlock()
	for key, n := range most {
		if l.open[key] >= n {
			return nil, false
		}
	}
	for key := range most {
		l.open[key]++
	}
	l.peak = max(l.peak, l.open[""])
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		for key := range most {
			if l.open[key]--; l.open[key] == 0 {
				delete(l.open, key)
			}
		}
		// Left to itself, Go would keep a departed crowd's memory for minutes.
		if l.peak >= crowd && l.open[""] <= l.peak/10 {
			l.peak = l.open[""]
			time.AfterFunc(time.Second, func() { runtime.GC(); debug.FreeOSMemory() }) // pools empty at the second collection
		}
	}, true
}

func (l *limits) connections() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.open[""]
}
