package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket/wsjson"

	"example.com/oware"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/bulletin"
	"example.com/oware/internal/club/office"
	"example.com/oware/internal/club/tournament"
	"example.com/oware/internal/testkit"
)

func TestATournamentOutlivesCrashes(t *testing.T) { crashTournaments(t, 12) }

// BenchmarkKills fails if a kill loses anything. Run it with -benchtime 1x.
func BenchmarkKills(b *testing.B) {
	for b.Loop() {
		for unit, count := range crashTournaments(b, 200) {
			b.ReportMetric(float64(count), unit)
		}
	}
}

// A witness keeps all that a server has said of a Swiss, to hold it to that after a crash.
type witness struct {
	testing.TB
	*testClub
	settings, swiss string
	told            chan<- string // what kind of thing has just been acknowledged
	rated           int           // the games of earlier tournaments

	mu      sync.Mutex
	rounds  map[int]string
	results map[int]oware.Winner
	moves   map[string]string // by room
}

// crashTournaments kills a server while two hosts race through a Swiss on wood, and another Swiss is played on screens.
func crashTournaments(t testing.TB, kills int) map[string]int {
	data, rng, counts, told := t.TempDir(), rand.New(rand.NewPCG(1, 1)), map[string]int{}, make(chan string, 10_000)
	var witnesses []*witness
	for kill := range kills + 1 {
		serve, url := startServer(t, data)
		if kill == 0 {
			witnesses = []*witness{
				{TB: t, testClub: foundClub(t, url, 15), told: told, settings: `"format":"swiss","rounds":5,"wood":true`},
				{TB: t, testClub: foundClub(t, url, 8), told: told, settings: `"format":"swiss","rounds":3,"noShow":3600,"clock":{"initial":900,"increment":5}`},
			}
		}
		var working sync.WaitGroup
		for _, w := range witnesses {
			view := w.examine(url)
			for _, g := range view.Games {
				if g.Room != "" && g.Result == nil {
					w.resume(url, g, &working)
				}
			}
		}
		for i := range 3 {
			working.Go(func() { witnesses[i/2].direct(url) })
		}
		for range 1 + rng.IntN(30) {
			select {
			case kind := <-told:
				counts[kind]++
			case <-time.After(20 * time.Millisecond):
			}
		}
		_ = serve.Process.Kill()
		_ = serve.Wait() // it reports the kill
		for working.Wait(); len(told) > 0; {
			counts[<-told]++
		}
	}
	if counts["moves"] == 0 || counts["results"] == 0 || counts["rounds"] == 0 {
		t.Errorf("too little was played: %v", counts)
	}
	return counts
}

// look fails the test if a round has other games than it had.
func (w *witness) look(url string) (view bulletin.TournamentView, err error) {
	if err = w.host.ask(w.Context(), url+w.swiss+"?round=-1", "", &view); err != nil {
		return view, err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	rounds := map[int]string{}
	for _, g := range view.Games {
		rounds[g.Round] += fmt.Sprint(g.ID, g.Players)
	}
	for round, games := range rounds {
		if w.rounds[round] == "" {
			w.told <- "rounds"
		} else if w.rounds[round] != games {
			w.Errorf("round %d was %s, and is %s", round, w.rounds[round], games)
		}
		w.rounds[round] = games
	}
	return view, nil
}

// examine checks a restarted server, and begins another tournament if the last has finished.
func (w *witness) examine(url string) (view bulletin.TournamentView) {
	if w.swiss != "" {
		var err error
		view, err = w.look(url)
		testkit.Must(w, err)
		rated, ratings := 2*(w.rated+len(view.Games)-view.Pending), office.RatingList{}
		testkit.Must(w, w.host.ask(w.Context(), url+w.path+"/ratings", "", &ratings))
		for _, m := range ratings.Members {
			rated -= m.Games
		}
		stored := map[int]oware.Winner{}
		for _, g := range view.Games {
			if g.Result != nil {
				stored[g.ID] = g.Result.Winner
			}
		}
		for game, winner := range w.results {
			if stored[game] != winner {
				w.Errorf("game %d was won by %s, and is by %q", game, winner, stored[game])
			}
		}
		if rated != 0 || view.Round != len(w.rounds) {
			w.Errorf("%d more results than ratings, and %d rounds of %d", rated, view.Round, len(w.rounds))
		}
	}
	if w.swiss == "" || view.Stage == tournament.Finished {
		w.swiss, w.rated = w.hold(w, url, w.settings), w.rated+len(view.Games)
		w.rounds, w.results, w.moves = map[int]string{}, map[int]oware.Winner{}, map[string]string{}
	}
	return view
}

func (w *witness) acknowledge(kind string, note func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	note()
	w.told <- kind
}

// direct is a host who pairs rounds, and enters the results on wood, until the server dies.
func (w *witness) direct(url string) {
	for {
		view, err := w.look(url)
		if err != nil || view.Stage == tournament.Finished || view.Pending > 0 && !view.Settings.Wood {
			return
		}
		order, game := fmt.Sprintf(`"deed":"pair","round":%d`, view.Round+1), 0
		for _, g := range view.Games {
			if g.Result == nil {
				order, game = fmt.Sprintf(`"deed":"report","game":%d,"result":{"seeds":[%d,24]}`, g.ID, 23+g.ID%2), g.ID
			}
		}
		if err = w.host.ask(w.Context(), url+w.swiss+"/orders", fmt.Sprintf(`{"revision":%d,%s}`, view.Revision, order), nil); errors.As(err, new(wire.Refusal)) {
			w.Errorf("%s: %#v", order, err)
		}
		if err != nil {
			return
		} else if game != 0 {
			w.acknowledge("results", func() { w.results[game] = [...]oware.Winner{oware.NorthWins, oware.Draw}[game%2] })
		}
	}
}

// resume checks a game's moves, and has its players go on with it until the server dies.
func (w *witness) resume(url string, g bulletin.TournamentGame, working *sync.WaitGroup) {
	const longest = 24
	var players []*player
	for _, member := range g.Players {
		p := w.players[member.ID]
		testkit.Must(w, p.enter(w.Context(), url, g.Room))
		players = append(players, p)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if moves := oware.Letters(players[0].game.Moves()); !strings.HasPrefix(moves, w.moves[g.Room]) {
		w.Errorf("after %s was acknowledged, the game is %s", w.moves[g.Room], moves)
	}
	for _, p := range players {
		working.Go(func() {
			var err error
			for err == nil && p.stage == "playing" {
				if !p.toMove() {
					err = p.receive(w.Context())
				} else if p.game.Len() >= longest {
					err = wsjson.Write(w.Context(), p.socket, wire.Command{Type: wire.DoResign})
					for err == nil && p.stage != "over" {
						err = p.receive(w.Context())
					}
					if err == nil {
						w.acknowledge("results", func() { w.results[g.ID] = oware.NorthWins })
					}
				} else if err = p.move(w.Context()); err == nil {
					w.acknowledge("moves", func() { w.moves[g.Room] = oware.Letters(p.game.Moves()) })
				}
			}
		})
	}
}
