//go:build js

package main

import "syscall/js"

// made keeps what the core could work out again, so a browser that refuses it costs only time.
type made struct{}

func (made) Get(name string) []byte {
	if kept, err := await("getMade", name); err == nil && kept.InstanceOf(js.Global().Get("Uint8Array")) {
		return bytesOf(kept)
	}
	return nil
}

func (made) Put(name string, data []byte) {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	if _, err := await("putMade", name, array); err != nil {
		console{}.Warn("a table could not be kept", "error", err)
	}
}
