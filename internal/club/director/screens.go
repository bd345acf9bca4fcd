package director

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/club/tournament"
)

// beginGames makes a room for each game that can begin. One waits while a player has a game in another tournament.
func (e *event) beginGames() {
	c := tournament.Change{Deed: tournament.Begin, Rooms: map[int]string{}}
	for _, g := range e.Ready(time.Now()) {
		seats := e.seatsOf(g, [2]play.Seat{{Holder: saved.NewID()}, {Holder: saved.NewID()}}) // a seat with no holder would be free
		if e.director.porter.playsElsewhere(e.Key, seats[0].Holder, seats[1].Holder) {
			continue
		}
		game, err := play.New(oware.NewGame(e.Rules), seats, e.Clock.Clock(), 0)
		e.failure = cmp.Or(e.failure, err)
		if err != nil {
			return
		}
		game.Fixture = &play.Fixture{Club: e.Club, Tournament: e.ID, Event: e.Name, Round: g.Round, Game: g.ID, Rated: e.Rated, Grace: e.Grace()}
		row := saved.NewRow(saved.Game{Game: game, InRoom: true, Heading: saved.Heading{Owner: seats[0].Holder, Guest: seats[1].Holder}})
		e.batch.Rooms, c.Rooms[g.ID] = append(e.batch.Rooms, row), row.ID
	}
	if len(c.Rooms) > 0 {
		e.apply("", c)
	}
}

// seatsOf gives a game's seats to its members as they are now. One who has no player any more keeps the seat that they had.
func (e *event) seatsOf(g *tournament.Game, had [2]play.Seat) (seats [2]play.Seat) {
	for side, member := range g.Players {
		seats[side] = play.Seat{Holder: cmp.Or(e.Roll[member].Player, had[side].Holder), Name: e.Roll.Name(member)}
	}
	if seats[0].Holder == seats[1].Holder { // they have just been merged
		return had
	}
	return seats
}

// Lost reports that a room's game is gone or damaged, so that asking again is of no use.
func Lost(err error) bool {
	return errors.Is(err, saved.ErrNotFound) || errors.As(err, new(*saved.DamagedError))
}

// followRooms sets the rooms' clocks going, and takes the results that were stored there and not here.
func (e *event) followRooms(ctx context.Context) error {
	for _, g := range e.Games {
		if !g.Live() {
			continue
		}
		game, err := e.director.hall.Run(ctx, g.Room)
		switch {
		case Lost(err):
			e.director.report(err) // a host can give its result, or take it back to have it played afresh
			continue
		case err == nil && game.Over():
			e.played(game)
		case err == nil:
			err = e.director.hall.Reseat(ctx, g.Room, e.seatsOf(g, game.Seats))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *event) played(g saved.Game) {
	outcome, missed := g.Outcome(), g.Fixture.Missed
	result := tournament.Score{Winner: outcome.Winner, Seeds: outcome.Score}
	if missed[0] || missed[1] {
		if result.Seeds, result.Forfeit = [2]int{}, true; missed[0] && missed[1] {
			result.Winner = ""
		}
	}
	e.apply("", e.Played(g.Fixture.Game, g.ID, result)...)
}

// arrangeRooms follows what has been stored: it starts the new rooms, and stops those that no longer count.
func (e *event) arrangeRooms(ctx context.Context) {
	live := map[string][2]string{}
	for _, g := range e.Games {
		if !g.Live() {
			continue
		}
		if _, known := e.live[g.Room]; !known {
			if _, err := e.director.hall.Run(ctx, g.Room); err != nil {
				if e.director.report(err); !Lost(err) {
					e.stale.Store(true) // so that the next turn tries again
				}
				continue
			}
		}
		live[g.Room] = [2]string{e.Roll[g.Players[0]].Player, e.Roll[g.Players[1]].Player}
	}
	e.haltAllBut(ctx, live)
}

func (e *event) haltAllBut(ctx context.Context, live map[string][2]string) {
	for room := range e.live {
		if _, counts := live[room]; !counts {
			e.director.report(e.director.hall.Halt(ctx, room))
		}
	}
	e.summon(live)
}

// summon tells the players whose rooms have changed.
func (e *event) summon(live map[string][2]string) {
	for room, players := range e.live {
		if live[room] != players {
			e.director.porter.dismiss(room, players)
		}
	}
	for room, players := range live {
		if e.live[room] != players {
			e.director.porter.summon(Summons{Room: room, Club: e.Club, Tournament: e.ID, Event: e.Name, Rated: e.Rated}, players)
		}
	}
	e.live = live
}
