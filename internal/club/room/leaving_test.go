package room

import (
	"testing"
	"time"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
)

func TestTheLobbyHidesAWaitingGameWhileItsMakerIsGone(t *testing.T) {
	inClub(t, wire.RoomSetup{Listed: true}, func(c *club, south *Visit) {
		wantListed := func(when string, want int) {
			time.Sleep(arrival)
			if games, err := c.hall.Lobby(c.Context()); err != nil || len(games) != want {
				c.Errorf("%s the lobby has %d games: %v", when, len(games), err)
			}
		}
		wantListed("with the maker there", 1)
		c.enter("watcher")
		south.Leave()
		wantListed("with only a watcher", 0)
		south = c.enter("ama")
		wantListed("with the maker back", 1)
		c.join()
		south.Leave()
		wantListed("once it is joined", 1)
	})
}

func TestAGameIsCalledOffOnlyUntilBothHaveMoved(t *testing.T) {
	for moves, want := range []error{nil, nil, play.ErrNotNow} {
		for caller := range 2 {
			inClub(t, wire.RoomSetup{Clock: blitz}, func(c *club, south *Visit) {
				players := []*Visit{south, c.join()}
				for _, mover := range players[:moves] {
					c.move(mover, time.Second)
				}
				c.want(c.do(c.enter("watcher"), wire.DoCallOff), wire.ErrNoSeat)
				c.want(c.do(players[caller], wire.DoCallOff), want)
				if _, err := c.hall.Find(c.Context(), c.id); want == nil {
					c.want(err, saved.ErrNotFound)
					_, err = players[1-caller].News(words)
					c.want(err, wire.ErrNotFound)
				} else {
					c.want(err, nil)
				}
			})
		}
	}
}
