package machine

import (
	"syscall/js"
	"time"
)

// slice is how long the event loop may be kept waiting.
const slice = 15 * time.Millisecond

var resumed time.Time

// Yield lets the event loop run, if it has waited for a slice. Long work must
// call it often: no message, timer or other goroutine interrupts a busy one.
func Yield() {
	if time.Since(resumed) < slice {
		return
	}
	// A timer would be held back by 4 ms, or far more in a hidden tab. The channel is
	// new each time, since Node drains one port before it looks at anything else.
	channel, arrived := js.Global().Get("MessageChannel").New(), make(chan struct{})
	arrive := js.FuncOf(func(js.Value, []js.Value) any { close(arrived); return nil })
	defer arrive.Release()
	port := channel.Get("port1")
	defer port.Call("close")
	port.Set("onmessage", arrive)
	channel.Get("port2").Call("postMessage", nil)
	<-arrived
	resumed = time.Now()
}
