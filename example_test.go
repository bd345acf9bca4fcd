package oware_test

import (
	"errors"
	"fmt"
	"log"

	"example.com/oware"
)

func Example() {
	game := oware.NewGame(oware.Abapa)
	for _, letter := range []string{"F", "f", "C", "b"} {
		move, err := oware.ParseMove(letter)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Position(), game.Legal())
	// Output: 6-6-0-6-5-1-6-0-6-6-5-1-0-0-S [A B D E F]
}

func ExampleGame_Preview() {
	position, err := oware.ParsePosition("0-0-0-0-0-3-1-2-1-0-4-0-17-20-S")
	if err != nil {
		log.Fatal(err)
	}
	game := oware.NewGameFrom(position, oware.Abapa)
	account, _ := game.Preview(game.Legal()[0])
	fmt.Println("sows", account.Sown, "and takes", account.Harvested())
	// Output: sows [a b c] and takes 7
}

func ExampleIllegalMoveError() {
	move, _ := oware.ParseMove("a")
	err := oware.NewGame(oware.Traditional).Play(move)
	if illegal, ok := errors.AsType[*oware.IllegalMoveError](err); ok {
		fmt.Printf("%s: %v\n", illegal.Violation, err)
	}
	// Output: not-your-pit: a is one of North's pits and South is to move
}
