package main

import (
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/oware"
)

func TestNoAcknowledgedMoveIsLostInACrash(t *testing.T) {
	const crashes, tables = 20, 4
	data, rng := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	var ids [tables]string
	var players [tables][2]*player
	var known [tables][2]string // the moves that each player has been told of
	acknowledged := 0
	for range crashes + 1 {
		serve, url := startServer(t, data)
		var entered, playing sync.WaitGroup
		moved := make(chan struct{}, 1000)
		for table := range tables {
			if ids[table] == "" {
				players[table], known[table] = [2]*player{newPlayer(), newPlayer()}, [2]string{}
				var err error
				if ids[table], err = players[table][0].create(t.Context(), url, `{"clock":{"initial":900,"increment":5}}`); err != nil {
					t.Fatal(err)
				}
			}
			for seat, p := range players[table] {
				entered.Add(1)
				playing.Go(func() {
					err := p.enter(t.Context(), url, ids[table])
					if err != nil || !strings.HasPrefix(oware.Letters(p.game.Moves()), known[table][seat]) {
						t.Errorf("after %s was acknowledged, the game is %+v: %v", known[table][seat], p.game, err)
					}
					for entered.Done(); err == nil; {
						if known[table][seat] = oware.Letters(p.game.Moves()); !p.toMove() {
							err = p.receive(t.Context())
						} else if err = p.move(t.Context()); err == nil {
							moved <- struct{}{}
						}
					}
				})
			}
		}
		entered.Wait()
		// The kill falls among moves in flight, unless every game is over.
		for range 1 + rng.IntN(20) {
			select {
			case <-moved:
				acknowledged++
			case <-time.After(200 * time.Millisecond):
			}
		}
		_ = serve.Process.Kill()
		_ = serve.Wait() // it reports the kill
		playing.Wait()
		for table, pair := range players {
			if pair[0].stage == "over" {
				ids[table] = ""
			}
		}
	}
	if acknowledged < crashes {
		t.Errorf("only %d moves were played", acknowledged)
	}
}
