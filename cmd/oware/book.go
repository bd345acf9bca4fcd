package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/engine"
)

func newBookCommand() *cobra.Command {
	var flags gameFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "book [GAME]",
		Short:   "Show the opening book's moves",
		Long:    "Show what the opening book says of each move: the mover's chances, and the\nbook's best line after it.",
		Example: "  oware book\n  oware book --moves 'F f C'",
		RunE: func(cmd *cobra.Command, args []string) error {
			return flags.eachGame(cmd, args, func(game *oware.Game) error {
				moves := engine.Book(game)
				return printResult(cmd.OutOrStdout(), asJSON, newBookMovesJSON(moves), describeBook(game, moves))
			})
		},
	}
	flags.register(cmd)
	registerJSONFlag(cmd, &asJSON)
	return cmd
}

func newBookMovesJSON(moves []engine.BookMove) any {
	type moveJSON struct {
		Move oware.Move `json:"move"`
		bookJSON
	}
	object := struct {
		Moves []moveJSON `json:"moves"`
	}{[]moveJSON{}}
	for _, m := range moves {
		object.Moves = append(object.Moves, moveJSON{m.Move, bookJSON{expected(m.Score), m.Chosen}})
	}
	return object
}

func describeBook(game *oware.Game, moves []engine.BookMove) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n", drawBoard(game.Position()))
	if len(moves) == 0 {
		return text.String() + "The opening book does not hold this position under these rules."
	}
	fmt.Fprintf(&text, "Move  Chances for %s  Best line\n", sideName(game.Position().Turn()))
	for _, m := range moves {
		chances := percentage(m.Score)
		if m.Chosen {
			chances += " *"
		}
		fmt.Fprintf(&text, "%-5v %-18s %s\n", m.Move, chances, bestBookLine(game.Clone(), m.Move))
	}
	return text.String() + "\n" + bookNote
}

func bestBookLine(game *oware.Game, first oware.Move) string {
	const fitsALine = 27
	line := []string{first.String()}
	for next := first; game.Play(next) == nil && len(line) < fitsALine; {
		replies := engine.Book(game)
		if len(replies) == 0 {
			break
		}
		next = replies[0].Move
		line = append(line, next.String())
	}
	return strings.Join(line, " ")
}
