package engine_test

import (
	"context"
	"fmt"
	"log"

	"example.com/oware"
	"example.com/oware/engine"
)

func ExampleEngine_Analyse() {
	position, err := oware.ParsePosition("1-0-0-0-0-3-1-2-1-0-4-0-18-18-S")
	if err != nil {
		log.Fatal(err)
	}
	game := oware.NewGameFrom(position, oware.Abapa)
	analysis, err := engine.New(engine.Options{}).Analyse(context.Background(), game, engine.Limits{Depth: 10}, nil)
	if err != nil {
		log.Fatal(err)
	}
	best := analysis.Lines[0]
	fmt.Println(best.Moves, best.Score.Expected())
	// Output: [F] 1
}

func ExampleEngine_BestMove() {
	e, game := engine.New(engine.Options{}), oware.NewGame(oware.Abapa)
	levels := [...]engine.Level{oware.South: 7, oware.North: 1}
	for !game.Outcome().Over() {
		move, err := e.BestMove(context.Background(), game, levels[game.Position().Turn()], 1, engine.Limits{})
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Outcome().Winner)
	// Output: south
}
