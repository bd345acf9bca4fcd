//go:build js

// Command oware-worker is the core as a browser's worker runs it. web/src/device/worker.ts is its other half.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"runtime/debug"
	"strings"
	"syscall/js"
	"time"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/device"
	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/coach/puzzle"
	"example.com/oware/internal/core/book"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/locale"
)

// hashMB is as much as a phone's few seconds of search can fill.
const hashMB = 8

func main() {
	// A module never gives memory back. Most of the heap has no pointers, so collecting it often costs little.
	// But the browser has to compile the collector, which should not come before the first board.
	debug.SetGCPercent(200)
	time.AfterFunc(5*time.Second, func() { debug.SetGCPercent(40) })
	var server device.Server
	if host.Get("hasServer").Bool() {
		server = askServer
	}
	endgames := device.NewTables(made{})
	network, openings := fetched("network", nnet.Supply), fetched("book", book.Supply)
	thinker := think.New(think.Options{Cores: 1, HashMB: hashMB, Tables: endgames, Book: openings, Network: func(ctx context.Context) error {
		return cmp.Or(network(ctx), openings(ctx))
	}})
	core := api.Core{Store: games{}, Library: library.New(entries{}, nil), Thinker: thinker, Puzzles: fetched("puzzles", puzzle.Supply), Log: console{}}
	w := &worker{tables: endgames, device: device.New(core, links{}, server, func(id string) { host.Call("changed", id) })}
	host.Call("started", js.FuncOf(w.call), js.FuncOf(w.sync), js.FuncOf(w.speak))
	select {}
}

type worker struct {
	device *device.Device
	tables *device.Tables
	words  *locale.Catalogue
}

// call takes a name, its params, a body, what to send each answer to, and what
// to tell of the end. It returns what cancels the call, which is good until that end.
func (w *worker) call(_ js.Value, args []js.Value) any {
	name, params, body, send, end, words := args[0].String(), args[1], bytesOf(args[2]), args[3], args[4], w.words
	ctx, cancel := context.WithCancel(context.Background())
	stop := js.FuncOf(func(js.Value, []js.Value) any { cancel(); return nil })
	go func() {
		defer stop.Release()
		defer cancel()
		defer w.tables.StandAside()()
		c := &api.Call{Body: body, Words: words, Param: func(name string) string {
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

// speak takes a language and its messages, for the calls that follow. They are read
// where they lie, since parsing them here would hold up the first board.
func (w *worker) speak(_ js.Value, args []js.Value) any {
	w.words = locale.Over(locale.Language(args[0].String()), func(id string) any {
		switch message := args[1].Get(id); message.Type() {
		case js.TypeString:
			return message.String()
		case js.TypeObject:
			return map[string]any{"one": message.Get("one").String(), "other": message.Get("other").String()}
		default:
			return nil
		}
	})
	return nil
}

func text(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // the values are this program's own
	}
	return string(data)
}
