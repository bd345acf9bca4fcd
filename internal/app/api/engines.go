package api

import (
	"context"
	"strconv"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
)

// An Opponent plays the computer's seat in a game at one device, and gives hints.
type Opponent interface {
	play.Computer
	Hint(context.Context, *oware.Game, *locale.Catalogue) (think.Hint, error)
}

func (c *Call) engines() think.Share { return c.Thinker.For(c.Visitor) }

func (c *Call) opponent() Opponent {
	if c.Opponent != nil {
		return c.Opponent
	}
	return c.engines()
}

func (c *Call) chooseMove(ctx context.Context, asked wire.MoveRequest) (wire.ChosenMove, error) {
	game, err := asked.Game()
	if err != nil {
		return wire.ChosenMove{}, err
	}
	seed, err := strconv.ParseUint(asked.Seed, 10, 64)
	if err != nil || asked.Milliseconds <= 0 || asked.Milliseconds > int(time.Minute.Milliseconds()) {
		return wire.ChosenMove{}, wire.ErrBadRequest
	}
	move, _, err := c.engines().Within(time.Duration(asked.Milliseconds)*time.Millisecond).Move(ctx, game, engine.MaxLevel, seed, nil)
	return wire.ChosenMove{Pit: int(move)}, err
}

func (c *Call) hintLine(ctx context.Context, line wire.LineSpec) (wire.Hint, error) {
	game, err := line.Game()
	if err != nil {
		return wire.Hint{}, err
	}
	return c.hintFor(ctx, game)
}

func (c *Call) hintFor(ctx context.Context, game *oware.Game) (wire.Hint, error) {
	hint, err := c.opponent().Hint(ctx, game, c.Words)
	return wire.Hint{Pit: int(hint.Move), Text: hint.Text, Reason: hint.Reason}, err
}
