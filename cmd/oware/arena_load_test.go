package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket/wsjson"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/bulletin"
	"example.com/oware/internal/club/director"
	"example.com/oware/internal/testkit"
)

const (
	arenaPlayers = 1000
	arenaTime    = 90 * time.Second
	// Those with no game look at the standings as often as the app does.
	standingsEvery = 3 * time.Second
)

// BenchmarkArena plays a rated arena on a real server. Each move takes up to two seconds, and games are resigned
// after 10 to 50 moves, so that they end and are paired faster than real ones. Run it with -benchtime 1x.
func BenchmarkArena(b *testing.B) {
	for b.Loop() {
		serve, url := startServer(b, b.TempDir())
		club := foundClub(b, url, arenaPlayers)
		a := &arena{B: b, url: url, path: url + club.hold(b, url, `"format":"arena","minutes":60,"clock":{"initial":180,"increment":2}`)}
		ctx, stop := context.WithTimeout(b.Context(), arenaTime)
		var playing sync.WaitGroup
		for _, p := range club.players {
			rooms := make(chan string, 100)
			playing.Go(func() { a.check(ctx, a.awaitSummonses(ctx, p, rooms)) })
			playing.Go(func() { a.check(ctx, a.attend(ctx, p, rooms)) })
		}
		time.Sleep(time.Second)
		testkit.Must(b, club.host.ask(ctx, a.path+"/orders", `{"deed":"start"}`, nil))
		playing.Wait()
		stop()

		var view bulletin.TournamentView
		testkit.Must(b, club.host.ask(b.Context(), a.path+"?count=1000", "", &view))
		games := 0
		for _, row := range view.Standings {
			games += row.Games
		}
		slices.Sort(a.delays)
		b.ReportMetric(float64(games/2), "games")
		b.ReportMetric(megabytes(serve.Process.Pid, "VmHWM:"), "peak-MB")
		b.ReportMetric(float64(len(a.delays))/arenaTime.Seconds(), "moves/s")
		b.ReportMetric(a.delays[len(a.delays)/2].Seconds()*1e3, "median-ms")
		b.ReportMetric(a.delays[len(a.delays)*99/100].Seconds()*1e3, "p99-ms")
	}
}

type arena struct {
	*testing.B
	url, path string
	sentAt    sync.Map // by room

	mu     sync.Mutex
	delays []time.Duration // from a move's sending to its arrival at the opponent
}

func (a *arena) check(ctx context.Context, err error) {
	if ctx.Err() == nil {
		a.Error(err)
	}
}

func (a *arena) awaitSummonses(ctx context.Context, p *player, rooms chan<- string) error {
	for known := ""; ; {
		var summons director.Summons
		if err := p.ask(ctx, a.url+"api/summons?known="+known, "", &summons); err != nil {
			return err
		}
		if summons.Room != known && summons.Room != "" {
			rooms <- summons.Room
		}
		known = summons.Room
	}
}

func (a *arena) attend(ctx context.Context, p *player, rooms <-chan string) (err error) {
	for err == nil {
		select {
		case room := <-rooms:
			if err = a.play(ctx, p, room); err == nil {
				err = p.ask(ctx, a.path, "", &struct{}{})
			}
		case <-time.After(standingsEvery):
			err = p.ask(ctx, a.path, "", &struct{}{})
		}
	}
	return err
}

func (a *arena) play(ctx context.Context, p *player, room string) error {
	if err := p.enter(ctx, a.url, room); err != nil {
		return err
	}
	defer p.socket.CloseNow() //nolint:errcheck // the game is over
	var err error
	for length := 10 + int(room[0]+room[1])%41; err == nil && p.stage == "playing"; {
		if step := p.step; !p.toMove() {
			if err = p.receive(ctx); p.step > step {
				sent, _ := a.sentAt.Load(room)
				delay := time.Since(sent.(time.Time)) //nolint:forcetypeassert // it holds nothing else
				a.mu.Lock()
				a.delays = append(a.delays, delay)
				a.mu.Unlock()
			}
			continue
		}
		if time.Sleep(rand.N(2 * time.Second)); p.step >= length {
			return wsjson.Write(ctx, p.socket, wire.Command{Type: wire.DoResign})
		}
		a.sentAt.Store(room, time.Now())
		err = p.move(ctx)
	}
	return err
}
