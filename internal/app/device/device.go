// Package device is the core as a phone runs it. Its games are stored on the device before
// they count. Where there is a server, they reach it when they can, and its engine is used while it answers.
package device

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
)

// Server runs an operation on a server, and reads its answer into a pointer.
// A refusal is a wire.Refusal; any other error means that there was no answer.
type Server func(ctx context.Context, operation string, request, answer any) error

// Device runs operations.
type Device struct {
	core   *api.Core
	mirror *mirror // nil where there is no server
}

// New returns a device. The server may be nil. It calls changed for each game that the server has changed.
func New(core api.Core, links Links, server Server, changed func(id string)) *Device {
	d := &Device{core: &core}
	d.core.Opponent = opponent{core.Thinker.For(play.Device), server}
	if server != nil {
		d.mirror = &mirror{store: core.Store, library: core.Library, links: links, server: server, changed: changed, log: core.Log, turn: make(chan struct{}, 1)}
	}
	return d
}

// patience is how long an answer waits for the server's copies.
const patience = 4 * time.Second

// Run carries a call to the operation of a name, and returns its refusal if it fails.
func (d *Device) Run(ctx context.Context, name string, c *api.Call, send func(any)) *wire.Refusal {
	c.Core, c.Holder, c.Visitor = d.core, play.Device, play.Device
	err := error(wire.ErrNotFound)
	if i := slices.IndexFunc(api.Operations, func(op api.Operation) bool { return op.Name == name }); i >= 0 {
		err = d.run(ctx, api.Operations[i], c, send)
	}
	if err != nil {
		return new(c.Explain(name, err))
	}
	return nil
}

func (d *Device) run(ctx context.Context, op api.Operation, c *api.Call, send func(any)) error {
	if d.mirror == nil || !op.Stored || op.Glances {
		return op.Run(ctx, c, send)
	}
	id := c.Param("id")
	if err := d.catchUp(ctx, op, id); err != nil {
		return err
	}
	defer d.mirror.soon(id)
	return op.Run(ctx, c, send)
}

// catchUp waits for the server only where the device alone would answer wrongly: for a game
// that it lacks or that a room runs, and for a file or a backup of all the games.
func (d *Device) catchUp(ctx context.Context, op api.Operation, id string) error {
	waiting, stop := context.WithTimeout(ctx, patience)
	defer stop()
	if id == "" {
		if op.Whole {
			_ = d.mirror.sync(waiting, "") // what the device has is all that can be had
		}
		return nil
	}
	row, err := d.core.Store.Get(ctx, play.Device, id)
	lacking := errors.Is(err, saved.ErrNotFound)
	if lacking {
		_, err = d.core.Library.Entry(ctx, play.Device, id)
		lacking = err != nil
	}
	if (lacking || row.Stage == saved.Waiting || row.Stage == saved.Playing) && d.mirror.sync(waiting, id) != nil && lacking {
		return wire.ErrOffline
	}
	return nil
}

// Sync brings the device and the server into step, or goes on trying.
func (d *Device) Sync(ctx context.Context) error {
	if d.mirror == nil {
		return nil
	}
	err := d.mirror.sync(ctx, "")
	if err != nil {
		d.mirror.after(firstRetry, "")
	}
	return err
}
