package search

import (
	"math"
	"sync/atomic"
	"time"

	"example.com/oware/internal/system/machine"
)

// pollNodes is how often a worker looks at the limits: a fraction of a millisecond.
// It reads the clock itself, since under WebAssembly a timer waits for the next Yield.
const pollNodes = 1024

// control holds what ends a search, for all its workers.
type control struct {
	cancelled <-chan struct{}
	start     time.Time
	timeLimit time.Duration // 0 for none
	nodeLimit uint64
	nodes     atomic.Uint64
	stop      atomic.Bool
}

func (c *control) begin(cancelled <-chan struct{}, limits Limits) {
	c.cancelled, c.start, c.timeLimit, c.nodeLimit = cancelled, time.Now(), limits.Time, limits.Nodes
	if limits.Clock != nil {
		if _, most := limits.Clock.allot(); c.timeLimit == 0 || most < c.timeLimit {
			c.timeLimit = most
		}
	}
	if c.nodeLimit == 0 {
		c.nodeLimit = math.MaxUint64
	}
	c.nodes.Store(0)
	c.stop.Store(false)
}

// count adds the worker's latest nodes to the total, and returns that.
func (w *worker) count() uint64 {
	total := w.control.nodes.Add(w.nodes - w.counted)
	w.counted = w.nodes
	return total
}

// poll reports whether the search must stop, and notes when to ask again.
func (w *worker) poll() bool {
	machine.Yield()
	c, total := w.control, w.count()
	select {
	case <-c.cancelled:
		w.stopped = true
	default:
		w.stopped = total >= c.nodeLimit || c.stop.Load() || c.timeLimit != 0 && time.Since(c.start) >= c.timeLimit
	}
	if !w.stopped {
		w.nextPoll = w.nodes + min(pollNodes, c.nodeLimit-total)
	}
	return w.stopped
}
