package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
)

func newProbeCommand() *cobra.Command {
	flags := gameFlags{shareMissing: true}
	var tables tablesFlag
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "probe [GAME]",
		Short: "Look a board up",
		Long: "Give a board's value and that of each move: the seeds that the mover takes, less\n" +
			"those that the opponent does. A diagram needs no stores: they are shared evenly.",
		Example: "  oware endgame probe --position '0 0 0 2 1 2 / 1 0 0 0 2 3'",
		RunE: func(cmd *cobra.Command, args []string) error {
			return flags.eachGame(cmd, args, func(game *oware.Game) error {
				p, found := game.Position(), tables.usable(cmd, game.Rules())
				value, known := found.Probe(p)
				if seeds := board.Board(p).InPlay(); seeds > endgame.MaxSeeds {
					return fmt.Errorf("the board has %d seeds, and tables can reach only %d", seeds, endgame.MaxSeeds)
				} else if !known {
					dir, _ := tables.dir() // with no folder, the advice still holds
					return errNoTables(dir, game.Rules(), seeds)
				}
				moves, _ := found.Moves(p)
				return printResult(cmd.OutOrStdout(), asJSON, newProbeJSON(p, value, moves), describeProbe(p, value, moves))
			})
		},
	}
	flags.register(cmd)
	tables.register(cmd)
	registerJSONFlag(cmd, &asJSON)
	return cmd
}

func newProbeJSON(p oware.Position, value endgame.Value, moves []endgame.Move) any {
	type moveJSON struct {
		Move oware.Move `json:"move"`
		tableJSON
	}
	object := struct {
		tableJSON
		Moves []moveJSON `json:"moves"`
	}{newTableJSON(value, p), []moveJSON{}}
	for _, m := range moves {
		object.Moves = append(object.Moves, moveJSON{m.Move, newTableJSON(m.Value, p)})
	}
	return object
}

func describeProbe(p oware.Position, value endgame.Value, moves []endgame.Move) string {
	var text strings.Builder
	score := value.Score(p)
	fmt.Fprintf(&text, "%s\nThe table gives %s %+d, for a final score of South %d, North %d.\n",
		drawBoard(p), sideName(p.Turn()), value, score[oware.South], score[oware.North])
	if len(moves) > 0 {
		text.WriteString("\nMove  Table, South-North\n")
	}
	for _, m := range moves {
		fmt.Fprintf(&text, "%-5v %s\n", m.Move, describeValue(m.Value, p))
	}
	return text.String() + "\n" + tableCaveat
}
