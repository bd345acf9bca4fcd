package device

import (
	"context"
	"strconv"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
)

// The top level answers within answerTime. A server has serverTime of that, of which it thinks for serverThought.
const (
	answerTime    = 2000 * time.Millisecond
	serverTime    = 1500 * time.Millisecond
	serverThought = 1100 * time.Millisecond
	// With no more than this on its clock, the computer cannot spare serverThought.
	hurried = 40 * time.Second
)

// opponent asks a server for the long searches, which it runs several times as fast, and
// makes them itself if that is busy or away. Lower levels play the same moves anywhere, at once.
type opponent struct {
	think.Share
	server Server
}

func (o opponent) ask(ctx context.Context, operation string, request, answer any) bool {
	ctx, stop := context.WithTimeout(ctx, serverTime)
	defer stop()
	return o.server != nil && o.server(ctx, operation, request, answer) == nil
}

func (o opponent) Move(ctx context.Context, game *oware.Game, level engine.Level, seed uint64, clock *engine.Clock) (oware.Move, time.Duration, error) {
	if level < engine.MaxLevel {
		return o.Share.Move(ctx, game, level, seed, clock)
	}
	start := time.Now()
	var chosen wire.ChosenMove
	asked := wire.MoveRequest{LineSpec: wire.SpecOf(game), Seed: strconv.FormatUint(seed, 10), Milliseconds: int(serverThought.Milliseconds())}
	if (clock == nil || clock.Remaining > hurried) && o.ask(ctx, "chooseMove", asked, &chosen) {
		return oware.Move(chosen.Pit), min(serverThought, time.Since(start)), nil
	}
	return o.Within(max(answerTime-serverTime, answerTime-time.Since(start))).Move(ctx, game, level, seed, clock)
}

func (o opponent) Hint(ctx context.Context, game *oware.Game, words *locale.Catalogue) (think.Hint, error) {
	var hint wire.Hint
	if o.ask(ctx, "hintLine", wire.SpecOf(game), &hint) {
		return think.Hint{Move: oware.Move(hint.Pit), Text: hint.Text, Reason: hint.Reason}, nil
	}
	return o.Share.Hint(ctx, game, words)
}
