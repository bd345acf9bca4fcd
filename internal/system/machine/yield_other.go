//go:build !js

package machine

// Yield does nothing where threads are preempted.
func Yield() {}
