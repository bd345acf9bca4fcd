package office

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

const rememberedAddresses = 10_000

// A pace is so many at once, and then one more each interval.
type pace struct {
	atOnce   int
	interval time.Duration
}

func (p pace) limiter() *rate.Limiter { return rate.NewLimiter(rate.Every(p.interval), p.atOnce) }

// A ration is how often something may happen at one address, and on the whole server.
type ration struct{ each, all pace }

// An allowance is what is left of a ration. The zero value has all of it.
type allowance struct {
	mu   sync.Mutex
	all  *rate.Limiter
	each *simplelru.LRU[string, *rate.Limiter]
}

// spend runs an attempt unless it might cost more than is left, and charges what it says that it did cost.
// Attempts take turns, so that many at once get no more than they would one by one.
func (a *allowance) spend(r ration, address string, now time.Time, most int, attempt func() (cost int)) (allowed bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.all == nil {
		a.all = r.all.limiter()
		a.each, _ = simplelru.NewLRU[string, *rate.Limiter](rememberedAddresses, nil) // only a size of 0 fails
	}
	own, known := a.each.Get(address)
	if !known {
		own = r.each.limiter()
	}
	if min(own.TokensAt(now), a.all.TokensAt(now)) < float64(most) {
		return false
	}
	if cost := attempt(); cost > 0 {
		own.AllowN(now, cost)
		a.all.AllowN(now, cost)
		a.each.Add(address, own)
	}
	return true
}
