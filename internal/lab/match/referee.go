package match

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

var ordinals = [2]string{"first", "second"}

// table is a pair of engines that play one game after another.
type table struct {
	config *Config
	seats  [2]seat
}

func newTable(config *Config, number int) *table {
	t := &table{config: config}
	for i, player := range config.Players {
		t.seats[i] = seat{Player: player, config: config, label: ordinals[i]}
		if config.Concurrency > 1 {
			t.seats[i].label += fmt.Sprint(".", number)
		}
	}
	return t
}

func (t *table) close() {
	for _, s := range t.seats {
		if s.client != nil {
			s.client.Close()
		}
	}
}

// play referees one game. An engine that cannot even start is an error, not a
// loss, since a match of such games would measure nothing.
func (t *table) play(ctx context.Context, number int) (Game, error) {
	game := Game{Game: oware.NewGame(t.config.Rules), Number: number, Date: time.Now()}
	for i := range t.seats {
		if err := t.seats[i].start(ctx); err != nil {
			return game, fmt.Errorf("cannot start the %s engine, %s: %w", ordinals[i], t.seats[i].Command[0], err)
		}
		game.Names[i] = t.seats[i].name(t.seats[1-i].Player)
	}
	if game.Names[0] == game.Names[1] {
		game.Names = [2]string{game.Names[0] + " (first)", game.Names[1] + " (second)"}
	}
	for _, move := range t.config.Openings[(number-1)/2%len(t.config.Openings)] {
		if err := game.Play(move); err != nil {
			return game, fmt.Errorf("the opening of game %d: %w", number, err)
		}
	}
	culprit, err := t.playOut(ctx, game)
	if err == nil {
		return game, nil
	}
	if ctx.Err() != nil {
		return game, context.Cause(ctx)
	}
	if game.Forfeit = forfeitFor(culprit, err); game.Forfeit == nil {
		return game, err
	}
	s := &t.seats[game.player(culprit)]
	s.client.Kill()
	s.client = nil
	if game.Forfeit.fault == overstep || game.Forfeit.fault == hang {
		return game, game.LoseOnTime(culprit)
	}
	return game, game.Resign(culprit)
}

// playOut plays to the end, or returns the side that failed and how.
func (t *table) playOut(ctx context.Context, game Game) (oware.Side, error) {
	seeds := rand.New(rand.NewPCG(t.config.Seed, uint64(game.Number)))
	var clocks [2]Clock
	for _, side := range []oware.Side{oware.South, oware.North} {
		s := &t.seats[game.player(side)]
		clocks[side] = s.Limits.Clock
		s.log("has %v in game %d", side, game.Number)
		if err := s.newGame(ctx, 1+seeds.Int32N(math.MaxInt32)); err != nil {
			return side, err
		}
	}
	// An engine with no Rules option would take 25 seeds for the end and not move.
	playOn := t.seats[0].client.Offers("Rules") && t.seats[1].client.Offers("Rules")
	for !game.Outcome().Over() {
		side := game.Position().Turn()
		var err error
		switch {
		case game.Repeated() && board.Rules(game.Rules()).Set().Circle == board.ByAgreement:
			err = game.Agree()
		case game.Outcome().Winner != "" && !playOn:
			err = game.Finish()
		default:
			err = t.seats[game.player(side)].move(ctx, game.Game, &clocks)
		}
		if err != nil {
			return side, err
		}
	}
	return 0, nil
}

// move has the engine play one move, and runs its clock.
func (s *seat) move(ctx context.Context, game *oware.Game, clocks *[2]Clock) error {
	untimed, cancel := s.patiently(ctx)
	defer cancel()
	if err := s.client.SetPosition(untimed, game); err != nil {
		return err
	}
	clock := &clocks[game.Position().Turn()]
	allowed := s.Limits.Time
	if clock.Remaining > 0 && (allowed == 0 || clock.Remaining < allowed) {
		allowed = clock.Remaining
	}
	thinking := untimed
	if allowed > 0 {
		late := overstep.errorf("move %d took longer than %v plus the margin of %v", game.Len()+1, allowed.Round(time.Millisecond), s.config.Margin)
		thinking, cancel = context.WithTimeoutCause(ctx, allowed+s.config.Margin, late)
		defer cancel()
	}
	began := time.Now()
	answer, err := s.client.Go(thinking, s.Limits.command(*clocks))
	if err != nil {
		return err
	}
	if clock.Remaining > 0 {
		// Time used within the margin is forgiven, and 0 would mean no clock.
		clock.Remaining = max(clock.Remaining-time.Since(began), time.Millisecond) + clock.Increment
	}
	move, err := oware.ParseMove(answer)
	if err == nil {
		err = game.Play(move)
	}
	if err != nil {
		return illegalMove.errorf("move %d: %w", game.Len()+1, err)
	}
	return nil
}

// command writes the arguments of go, given both sides' clocks.
func (l Limits) command(clocks [2]Clock) string {
	var words []string
	add := func(name string, n int64) {
		if n > 0 {
			words = append(words, fmt.Sprintf("%s %d", name, n))
		}
	}
	add("depth", l.Depth)
	add("nodes", l.Nodes)
	add("movetime", l.Time.Milliseconds())
	if l.Clock.Remaining > 0 {
		add("wtime", clocks[oware.South].Remaining.Milliseconds())
		add("btime", clocks[oware.North].Remaining.Milliseconds())
		add("winc", clocks[oware.South].Increment.Milliseconds())
		add("binc", clocks[oware.North].Increment.Milliseconds())
	}
	return strings.Join(words, " ")
}
