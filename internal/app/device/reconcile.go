package device

import (
	"context"
	"errors"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
)

// A pair is one game on both sides.
type pair struct {
	link        Link
	here, there *int        // each side's revision, or nil if it lacks the game
	theirs      *saved.Copy // the server's copy, if it has moved
	deleted     bool        // by the player, on another device
}

func (p *pair) movedThere() bool { return p.there != nil && *p.there != p.link.There }

func (p *pair) goneThere() bool { return p.here != nil && p.there == nil && p.link.There >= 0 }

func (p *pair) inStep() bool {
	return p.here != nil && p.there != nil && *p.here == p.link.Here && !p.movedThere()
}

// reconcile never drops a move that only one side knows: where both have played on, both games are kept.
// Only the player's own deletion deletes, since a server that lacks a game may have lost its database or this browser's cookie.
func (m *mirror) reconcile(ctx context.Context, p *pair) error {
	row, err := m.store.Get(ctx, play.Device, p.link.ID)
	if errors.Is(err, saved.ErrNotFound) {
		return m.reconcileAbsent(ctx, p)
	} else if err != nil {
		return err
	}
	ours, theirs := row.Copy(), p.theirs
	switch {
	case p.deleted && row.Revision == p.link.Here:
		return m.drop(row.ID)
	case row.Stage != "":
		return m.reconcileRoom(p, row)
	case theirs == nil || theirs.Mark() == p.link.Sent:
		return m.give(ctx, p, ours)
	case theirs.Covers(ours):
		return m.take(p, &row)
	case theirs.Stage == "" && ours.Covers(*theirs):
		return m.give(ctx, p, ours)
	}
	// They have parted. The device's keeps its ID, since it may be on the screen, and the server's is fetched as another game.
	defer m.soon("")
	return m.give(ctx, &pair{link: Link{ID: p.link.ID, Remote: saved.NextID(p.link.Remote)}}, ours)
}

// reconcileRoom is for a game that only the server may change.
func (m *mirror) reconcileRoom(p *pair, row saved.Row) error {
	switch {
	case p.theirs != nil && (row.Stage != saved.Over || p.theirs.Covers(row.Copy())):
		return m.take(p, &row)
	case row.Stage == saved.Over || p.there != nil:
		return nil
	}
	if kept, err := row.Copy().Checked(play.Device); err == nil && len(row.Moves) >= 2 { // too late to be called off, so the server has lost it
		defer m.changed(row.ID)
		kept.Revision++
		return m.store.Update(kept)
	}
	return m.drop(row.ID)
}

func (m *mirror) drop(id string) error {
	defer m.changed(id)
	return errors.Join(m.store.Delete(play.Device, id), m.links.Delete(id))
}

// reconcileAbsent is for a game that the device has deleted, or has never had.
func (m *mirror) reconcileAbsent(ctx context.Context, p *pair) error {
	if theirs := p.theirs; theirs != nil && theirs.Mark() != p.link.Sent {
		return m.take(p, nil)
	}
	if p.there != nil {
		if err := m.server(ctx, "deleteGame", wire.Named{ID: p.link.Remote}, new(wire.Nothing)); err != nil {
			return err
		}
	}
	return m.links.Delete(p.link.ID)
}

// take puts the server's copy in the place of the device's, if it has one.
func (m *mirror) take(p *pair, ours *saved.Row) error {
	row, write := p.theirs.Row(play.Device), m.store.Create
	if row.ID = p.link.ID; ours != nil {
		row.Revision, write = ours.Revision+1, m.store.Update
	}
	if err := write(row); err != nil {
		return err
	}
	m.changed(row.ID)
	return m.links.Put(Link{ID: row.ID, Remote: p.link.Remote, Here: row.Revision, There: *p.there})
}

// give sends the device's copy. What is being sent is noted first, in case the answer is lost.
func (m *mirror) give(ctx context.Context, p *pair, ours saved.Copy) error {
	if _, err := ours.Checked(play.Device); err != nil {
		return nil //nolint:nilerr // a damaged game stays where it is
	}
	link, here, operation := p.link, ours.Revision, "createCopy"
	if ours.ID, link.There = link.Remote, -1; p.there != nil {
		link.There, ours.Revision, operation = *p.there, *p.there+1, "updateCopy"
	}
	link.Here, link.Sent = -1, ours.Mark()
	if err := m.links.Put(link); err != nil {
		return err
	}
	err := m.server(ctx, operation, ours, new(wire.Nothing))
	if why, _ := errors.AsType[wire.Refusal](err); why.Code == wire.ErrTaken.Code {
		ours.Revision = here
		return m.give(ctx, &pair{link: Link{ID: link.ID, Remote: saved.NextID(link.Remote)}}, ours)
	} else if err != nil {
		return err
	}
	return m.links.Put(Link{ID: link.ID, Remote: link.Remote, Here: here, There: ours.Revision})
}
