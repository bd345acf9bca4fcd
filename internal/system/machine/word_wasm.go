package machine

// Word needs no atomics where there is one thread, and there they would be calls.
type Word struct{ value uint64 }

// Load reads the word.
func (w *Word) Load() uint64 { return w.value }

// Store writes the word.
func (w *Word) Store(value uint64) { w.value = value }
