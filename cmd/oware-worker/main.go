//go:build js

// Command oware-worker is the core as a browser's worker runs it. web/src/device/worker.ts is its other half.
package main

import (
	"context"
	"encoding/json"
	"strings"
	"sync"
	"syscall/js"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/device"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
)

// hashMB is as much as a phone's few seconds of search can fill.
const hashMB = 8

func main() {
	var server device.Server
	if host.Get("hasServer").Bool() {
		server = askServer
	}
	core := api.Core{Store: games{}, Thinker: think.New(think.Options{Cores: 1, HashMB: hashMB, Network: new(network).await}), Log: console{}}
	w := &worker{device: device.New(core, links{}, server, func(id string) { host.Call("changed", id) })}
	host.Call("started", js.FuncOf(w.call), js.FuncOf(w.sync))
	select {}
}

type worker struct {
	device *device.Device
	words  sync.Map // by language
}

// call takes a name, its params, a body, a language, what to send each answer to, and what
// to tell of the end. It returns what cancels the call, which is good until that end.
func (w *worker) call(_ js.Value, args []js.Value) any {
	name, params, body, lang, send, end := args[0].String(), args[1], bytesOf(args[2]), args[3].String(), args[4], args[5]
	ctx, cancel := context.WithCancel(context.Background())
	stop := js.FuncOf(func(js.Value, []js.Value) any { cancel(); return nil })
	go func() {
		defer stop.Release()
		defer cancel()
		c := &api.Call{Body: body, Words: w.catalogue(lang), Param: func(name string) string {
			if value := params.Get(name); !value.IsUndefined() {
				return value.String()
			}
			return ""
		}}
		var cutShort error
		why := w.device.Run(ctx, name, c, func(answer any) {
			if file, ok := answer.(wire.File); ok {
				var content strings.Builder
				cutShort = file.Write(&content)
				send.Invoke(content.String(), file.Name)
			} else {
				send.Invoke(text(answer))
			}
		})
		if cutShort != nil {
			why = new(c.Explain(name, cutShort))
		}
		end.Invoke(text(why))
	}()
	return stop
}

// sync takes what to tell whether the device and the server have come into step.
func (w *worker) sync(_ js.Value, args []js.Value) any {
	go func() { args[0].Invoke(w.device.Sync(context.Background()) == nil) }()
	return nil
}

func (w *worker) catalogue(name string) *locale.Catalogue {
	if words, ok := w.words.Load(name); ok {
		return words.(*locale.Catalogue)
	}
	words, err := locale.Load(locale.Language(name))
	if err != nil {
		panic(err) // the page names one of our languages, and the tests load them all
	}
	w.words.Store(name, words)
	return words
}

func text(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // the values are this program's own
	}
	return string(data)
}
