package server

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/testkit"
)

// begin sends a request whose answer nobody reads.
func (v *visitor) begin(ctx context.Context, method, path, body string) {
	r := httptest.NewRequestWithContext(ctx, method, "http://127.0.0.1"+path, strings.NewReader(body))
	r.Header = v.header.Clone()
	v.server.ServeHTTP(&httptest.ResponseRecorder{}, r)
}

// BenchmarkReplyInAFlood reports how many times as long level 10 takes to reply while another visitor has sent 300 requests.
func BenchmarkReplyInAFlood(b *testing.B) {
	for _, kind := range []string{"hint", "analysis"} {
		b.Run(kind, func(b *testing.B) {
			reply := func(requests int) time.Duration {
				v := newVisitor(b) // with engines that remember nothing
				game, greedy := v.create(`{"rules":"abapa","levels":[10,0],"position":"4-4-4-4-4-0-5-5-5-5-4-0-2-2-S"}`), v.stranger()
				path := map[string]string{"hint": "/api/games/" + greedy.create(`{}`).ID + "/hint", "analysis": "/api/analysis"}[kind]
				var flood sync.WaitGroup
				defer flood.Wait()
				ctx, stop := context.WithCancel(b.Context())
				defer stop()
				for range requests {
					flood.Go(func() { greedy.begin(ctx, http.MethodPost, path, "{}") })
				}
				time.Sleep(100 * time.Millisecond)
				start := time.Now()
				v.act(game, `"type":"reply"`)
				return time.Since(start)
			}
			var alone, flooded time.Duration
			for b.Loop() {
				alone, flooded = alone+reply(0), flooded+reply(300)
			}
			b.ReportMetric(alone.Seconds()/float64(b.N), "s/alone")
			b.ReportMetric(flooded.Seconds()/alone.Seconds(), "ratio")
		})
	}
}

func BenchmarkFortyReviews(b *testing.B) {
	for b.Loop() {
		v, rng := newVisitor(b), rand.New(rand.NewPCG(1, 1))
		var class sync.WaitGroup
		for range 40 {
			pupil, game := v.stranger(), testkit.PlayRandomly(oware.NewGame(oware.Abapa), 60, rng)
			pupil.send("GET", "/", "")
			class.Go(func() {
				if text := pupil.send("POST", "/api/review", fmt.Sprintf(`{"moves":%q}`, oware.Letters(game.Moves()))).Body.String(); !strings.Contains(text, `"review"`) {
					b.Errorf("a review gave %.200s", text)
				}
			})
		}
		class.Wait()
	}
}

// BenchmarkEightExports reports the most heap in use while 10,000 games are exported eight times at once.
func BenchmarkEightExports(b *testing.B) {
	v, rng := newVisitorIn(b, b.TempDir(), io.Discard), rand.New(rand.NewPCG(1, 1))
	v.send("GET", "/", "")
	holder, _ := identify(nil, &http.Request{Header: v.header}, false)
	var work sync.WaitGroup
	for range saved.MaxGames {
		game := play.AtOneDevice(testkit.PlayRandomly(oware.NewGame(oware.Abapa), 100, rng), play.Levels{0, 3}, 1)
		work.Go(func() {
			if _, err := saved.Create(v.server.store, saved.Game{Game: game, Heading: saved.Heading{Owner: holder}}); err != nil {
				b.Error(err)
			}
		})
	}
	work.Wait()
	runtime.GC()
	var peak uint64
	for b.Loop() {
		ctx, done := context.WithCancel(b.Context())
		for range 8 {
			work.Go(func() { v.begin(ctx, http.MethodGet, "/api/export", "") })
		}
		go func() { work.Wait(); done() }()
		for memory := new(runtime.MemStats); ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
			runtime.ReadMemStats(memory)
			peak = max(peak, memory.HeapAlloc)
		}
	}
	b.ReportMetric(float64(peak)/1e6, "MB")
}
