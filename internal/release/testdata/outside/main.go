// This program uses the four public packages from another module.
package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/record"
)

func main() {
	ctx := context.Background()
	e, game := engine.New(engine.Options{}), oware.NewGame(oware.Abapa)
	levels := [...]engine.Level{oware.South: 9, oware.North: 1}
	for !game.Outcome().Over() {
		check(game.Play(must(e.BestMove(ctx, game, levels[game.Position().Turn()], 1, engine.Limits{}))))
	}
	fmt.Println(game.Outcome().Winner, "wins")

	var file bytes.Buffer
	check(record.NewWriter(&file, record.OGN).Write(record.New(game)))
	read := must(must(record.NewReader(&file, record.Options{}).Read()).Game())
	fmt.Println("the record reads back:", read.Position() == game.Position())

	check(endgame.Build(ctx, os.Args[1], oware.Abapa, 4, endgame.Options{}))
	tables := must(endgame.Open(os.Args[1], oware.Abapa, 4))
	defer tables.Close()
	value, _ := tables.Probe(must(oware.ParsePosition("1-0-0-0-0-0-0-0-0-0-1-1-21-24-S")))
	fmt.Printf("the table gives %+d\n", value)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
