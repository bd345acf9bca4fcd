package api

import (
	"context"
	"slices"

	"example.com/oware"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
)

func (c *Call) playLine(_ context.Context, asked wire.LineRequest) (wire.Line, error) {
	game, err := asked.Game()
	if err != nil {
		return wire.Line{}, err
	}
	return wire.NewLine(game, asked.Skip, c.Words), nil
}

func (c *Call) lineFacts(_ context.Context, line wire.LineSpec) (wire.Facts, error) {
	game, err := line.Game()
	if err != nil {
		return wire.Facts{}, err
	}
	return wire.NewFacts(game), nil
}

func (c *Call) analyse(ctx context.Context, line wire.LineSpec, send func(wire.Evaluation)) error {
	game, err := line.Game()
	if err != nil {
		return err
	}
	return c.engines().Analyse(ctx, game, func(e think.Evaluation) { send(wire.NewEvaluation(game, e)) })
}

// checkPosition judges the editor's board. A wrong one is no failed request: most are, halfway through typing.
func (c *Call) checkPosition(_ context.Context, draft wire.Draft) (wire.CheckedPosition, error) {
	var pits [oware.Pits]int
	stores := [2]int{int(draft.Stores[oware.South]), int(draft.Stores[oware.North])}
	total := stores[oware.South] + stores[oware.North]
	for pit, seeds := range draft.Pits {
		pits[pit] = int(seeds)
		total += int(seeds)
	}
	p, err := oware.NewPosition(pits, stores, draft.Turn)
	if err != nil {
		return wire.CheckedPosition{Problem: c.Words.Miscount(total)}, nil //nolint:nilerr // the problem is the answer
	}
	checked := wire.CheckedPosition{Text: p.String()}
	if o := oware.NewGameFrom(p, draft.Rules).Outcome(); o.Over() {
		checked.Remark = c.Words.T("violation.game-over") + " " + c.Words.Ending(o, p.Turn())
	} else if side := slices.Index(stores[:], 1); side >= 0 {
		checked.Remark = c.Words.T("editor.lone-seed", locale.With{"Side": c.Words.Side(oware.Side(side))})
	}
	return checked, nil
}
