package endgame_test

import (
	"context"
	"fmt"
	"os"

	"example.com/oware"
	"example.com/oware/endgame"
)

func Example() {
	dir, _ := os.MkdirTemp("", "tables")
	defer os.RemoveAll(dir)
	if err := endgame.Build(context.Background(), dir, oware.Abapa, 6, endgame.Options{}); err != nil {
		fmt.Println(err)
	}
	tables, _ := endgame.Open(dir, oware.Abapa, endgame.MaxSeeds)
	defer tables.Close()

	position, _ := oware.ParsePosition("0-0-0-0-0-1-2-0-0-1-0-0-22-22-S")
	moves, _ := tables.Moves(position)
	fmt.Println(moves[0].Move, moves[0].Value, moves[0].Value.Score(position))
	// Output: F 2 [25 23]
}
