package api

import (
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/testkit"
)

// played stores a game that a side has resigned.
func (v *visitor) played(levels play.Levels, moves string, loser oware.Side) {
	game, err := wire.LineSpec{Moves: moves}.Game()
	testkit.Must(v.t, err)
	testkit.Must(v.t, game.Resign(loser))
	_, err = saved.Create(v.Store, saved.Game{Game: play.AtOneDevice(game, levels, 0), Heading: saved.Heading{Owner: v.Holder}})
	testkit.Must(v.t, err)
}

func TestTheExplorerCountsByPosition(t *testing.T) {
	v := newVisitor(t)
	v.played(play.Levels{0, 3}, "AaFbC", oware.North)
	v.played(play.Levels{3, 0}, "FfC", oware.South)
	v.stranger().played(play.Levels{0, 3}, "Ff", oware.South)

	start := call[wire.Explored](v, "explore", `{}`)
	if start.Total != (library.Tally{Games: 2, South: 1, North: 1}) || len(start.Moves) != 6 || start.Moves[5].Tally != (library.Tally{Games: 1, North: 1}) || start.Moves[5].Book == nil {
		t.Errorf("at the start: %+v", start)
	}
	if south := call[wire.Explored](v, "explore", `{"among":"south"}`); south.Total.Games != 1 || south.Moves[0].Tally.South != 1 {
		t.Errorf("as South: %+v", south)
	}
	game, _ := wire.LineSpec{Moves: "AaFb"}.Game()
	setUp := call[wire.Explored](v, "explore", `{"rules":"traditional","position":"`+game.Position().String()+`"}`)
	if len(setUp.Games) != 1 || setUp.Games[0].At != 4 {
		t.Errorf("from a position: %+v", setUp)
	}
	if other := call[wire.Explored](v, "explore", `{"rules":"ouri"}`); other.Total.Games != 0 {
		t.Errorf("under other moves: %+v", other.Total)
	}
	v.wantRefusal("bad-request", "explore", `{"among":"east"}`)
}
