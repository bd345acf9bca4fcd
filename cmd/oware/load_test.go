package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/internal/disk/store"
)

const (
	loadTime      = 15 * time.Second
	computerGames = 20
)

// BenchmarkLoad has so many pairs make a move a second on a real server, beside
// two games against each of the computer's levels. Run it with -benchtime 1x.
func BenchmarkLoad(b *testing.B) {
	for _, games := range []int{500, 2000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			for b.Loop() {
				runLoad(b, games)
			}
		})
	}
}

type loadTable struct {
	id      string
	players []*player
	sentAt  atomic.Int64
}

func runLoad(b *testing.B, games int) {
	data := b.TempDir()
	serve, url := startServer(b, data)
	tables := make([]*loadTable, games+computerGames)
	for i := range tables {
		tables[i] = seatTable(b, url, max(0, i-games+2)/2)
	}

	ctx, stop := context.WithTimeout(b.Context(), loadTime+2*time.Second)
	defer stop()
	start := time.Now()
	var mu sync.Mutex
	var delays []time.Duration
	var playing sync.WaitGroup
	for i, table := range tables {
		offset := time.Second * time.Duration(i) / time.Duration(len(tables))
		for _, p := range table.players {
			playing.Go(func() {
				heard, err := table.play(ctx, p, start.Add(offset))
				if ctx.Err() == nil {
					b.Error(err)
				}
				mu.Lock()
				defer mu.Unlock()
				delays = append(delays, heard...)
			})
		}
	}
	playing.Wait() // the end of ctx has closed every socket
	time.Sleep(4 * time.Second)
	b.ReportMetric(megabytes(serve.Process.Pid, "VmHWM:"), "peak-MB")
	b.ReportMetric(megabytes(serve.Process.Pid, "VmRSS:"), "after-MB")
	_ = serve.Process.Kill()
	_ = serve.Wait() // it reports the kill

	checkStored(b, data, tables)
	slices.Sort(delays)
	b.ReportMetric(float64(len(delays))/loadTime.Seconds(), "moves/s")
	b.ReportMetric(delays[len(delays)/2].Seconds()*1e3, "median-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1e3, "p99-ms")
}

func seatTable(b *testing.B, url string, level int) *loadTable {
	table := &loadTable{players: []*player{newPlayer(), newPlayer()}[:2-min(level, 1)]}
	var err error
	if table.id, err = table.players[0].create(b.Context(), url, fmt.Sprintf(`{"side":"south","level":%d,"clock":{"initial":900,"increment":5}}`, level)); err != nil {
		b.Fatal(err)
	}
	for _, p := range slices.Backward(table.players) {
		if err := p.enter(b.Context(), url, table.id); err != nil {
			b.Fatal(err)
		}
	}
	return table
}

// play makes a player's moves on the second, and returns how long the other person's took to arrive.
func (t *loadTable) play(ctx context.Context, p *player, start time.Time) (delays []time.Duration, err error) {
	for err == nil {
		if due := time.Duration(p.step/(3-len(t.players))) * time.Second; p.toMove() && due < loadTime {
			time.Sleep(time.Until(start.Add(due)))
			t.sentAt.Store(int64(time.Since(start)))
			err = p.move(ctx)
			continue
		}
		step := p.step
		if err = p.receive(ctx); p.step > step && len(t.players) == 2 {
			delays = append(delays, time.Since(start)-time.Duration(t.sentAt.Load()))
		}
	}
	return delays, err
}

func checkStored(b *testing.B, data string, tables []*loadTable) {
	games, err := store.Open(b.Context(), data)
	if err != nil {
		b.Fatal(err)
	}
	defer games.Close()
	for _, table := range tables {
		g, err := games.Room(b.Context(), table.id)
		for _, p := range table.players {
			if err != nil || !strings.HasPrefix(g.Moves, oware.Letters(p.game.Moves())) ||
				len(table.players) == 2 && p.game.Len() != int(loadTime/time.Second) {
				b.Fatalf("a player saw %v, and the store has %+v: %v", p.game.Moves(), g, err)
			}
		}
	}
}

// megabytes reads a figure of a process's memory on Linux, and is 0 elsewhere.
func megabytes(pid int, name string) (kilobytes float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, figure, _ := strings.Cut(string(status), name)
	_, _ = fmt.Sscan(figure, &kilobytes)
	return kilobytes * 1024 / 1e6
}
