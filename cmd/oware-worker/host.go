//go:build js

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"syscall/js"

	"example.com/oware/internal/app/wire"
)

// host is what the worker's script offers.
var host = js.Global().Get("owareHost")

// await calls one of the host's functions, and waits for its promise. A failure with a code is a wire.Refusal.
func await(function string, args ...any) (result js.Value, err error) {
	done := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		close(done)
		return nil
	})
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if code := args[0].Get("code"); code.Type() == js.TypeString {
			err = wire.Refusal{Code: code.String()}
		} else {
			err = errors.New(args[0].Call("toString").String())
		}
		close(done)
		return nil
	})
	defer kept.Release()
	defer broken.Release()
	host.Call(function, args...).Call("then", kept, broken)
	<-done
	return result, err
}

// awaitJSON is await for a function that gives JSON.
func awaitJSON(into any, function string, args ...any) error {
	result, err := await(function, args...)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(result.String()), into)
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func askServer(ctx context.Context, operation string, request, answer any) error {
	signal, done := signalOf(ctx)
	defer done()
	return awaitJSON(answer, "askServer", operation, text(request), signal)
}

// signalOf gives an AbortSignal that follows a context until done is called.
func signalOf(ctx context.Context) (signal js.Value, done func() bool) {
	controller := js.Global().Get("AbortController").New()
	return controller.Get("signal"), context.AfterFunc(ctx, func() { controller.Call("abort") })
}

type console struct{}

func (console) Warn(message string, args ...any)  { log("warn", message, args) }
func (console) Error(message string, args ...any) { log("error", message, args) }

func log(level, message string, args []any) {
	js.Global().Get("console").Call(level, fmt.Sprint(message, " ", args))
}
