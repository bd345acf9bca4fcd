package api

import (
	"context"
	"slices"

	"example.com/oware"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/coach/drill"
)

func (c *Call) drillStep(ctx context.Context, asked wire.DrillRequest) (wire.DrillStep, error) {
	if !slices.Contains(drill.Sizes, asked.Seeds) || asked.Goal != drill.Win && asked.Goal != drill.Hold {
		return wire.DrillStep{}, wire.ErrBadRequest
	}
	d := drill.Drill{Goal: asked.Goal, Tables: c.Thinker.OpenedTables(ctx, drill.Rules)}
	if d.Tables.Seeds(drill.Rules) < asked.Seeds { // a new server is still solving them
		return wire.DrillStep{}, wire.ErrBusy
	}
	start, err := d.Set(asked.Seeds, uint64(asked.Luck))
	if err != nil {
		return wire.DrillStep{}, err
	}
	game, err := wire.LineSpec{Rules: drill.Rules, Position: &start, Moves: asked.Moves}.Game()
	if err != nil {
		return wire.DrillStep{}, err
	} else if game.Outcome().Over() || game.Position().Turn() != oware.South {
		return wire.DrillStep{}, wire.ErrNotNow
	}
	return wire.NewDrillStep(d, game, c.Words), nil
}
