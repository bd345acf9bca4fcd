package main

import (
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/front/cli"
)

// maxPerftDepth is far more than can be counted from a full board, and bounds
// the recursion on boards that go round in circles.
const maxPerftDepth = 100

type perft struct{ noBulk, divide, asJSON bool }

type perftJSON struct {
	Depth   int          `json:"depth"`
	Nodes   uint64       `json:"nodes"`
	Seconds float64      `json:"seconds"`
	Moves   []branchJSON `json:"moves,omitzero"`
}

type branchJSON struct {
	Move  oware.Move `json:"move"`
	Nodes uint64     `json:"nodes"`
}

func newPerftCommand() *cobra.Command {
	var flags gameFlags
	var p perft
	cmd := &cobra.Command{
		Use:   "perft DEPTH [GAME]",
		Short: "Count the lines of exactly DEPTH moves",
		Long: "Count the lines of exactly DEPTH moves, on one thread and with no hashing.\n" +
			"Repetition is ignored. 25 seeds end a line, except under the traditional rules.",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cli.Usagef("give the DEPTH, as in: oware perft 10")
			}
			depth, err := strconv.Atoi(args[0])
			if err != nil || depth < 0 || depth > maxPerftDepth {
				return cli.Usagef("DEPTH must be a number from 0 to %d, not %q", maxPerftDepth, args[0])
			}
			return flags.eachGame(cmd, args[1:], func(game *oware.Game) error { return p.count(cmd, game, depth) })
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&p.noBulk, "no-bulk", false, "play every last move too, instead of counting them")
	cmd.Flags().BoolVar(&p.divide, "divide", false, "also give the count after each first move")
	registerJSONFlag(cmd, &p.asJSON)
	return cmd
}

func (p perft) count(cmd *cobra.Command, game *oware.Game, depth int) error {
	lines := func(from oware.Position, depth int) uint64 {
		return board.Board(from).Perft(depth, board.Rules(game.Rules()), !p.noBulk)
	}
	object, text, start := perftJSON{Depth: depth}, "", time.Now()
	if p.divide && depth > 0 {
		object.Moves = []branchJSON{}
		// With no history, neither a repetition nor a resignation has ended the game.
		fresh := oware.NewGameFrom(game.Position(), game.Rules())
		for _, move := range fresh.Legal() {
			if err := fresh.Play(move); err != nil {
				return err
			}
			nodes := lines(fresh.Position(), depth-1)
			fresh.Undo()
			object.Moves, object.Nodes = append(object.Moves, branchJSON{move, nodes}), object.Nodes+nodes
			text += fmt.Sprintf("%v %d\n", move, nodes)
		}
	} else {
		object.Nodes = lines(game.Position(), depth)
	}
	elapsed := time.Since(start)
	object.Seconds = elapsed.Seconds()
	if !p.asJSON && cli.IsTerminal(cmd.ErrOrStderr()) {
		defer cmd.PrintErrf("%.3f s, %s lines a second\n", elapsed.Seconds(), thousands(perSecond(object.Nodes, elapsed)))
	}
	return printResult(cmd.OutOrStdout(), p.asJSON, object, text+strconv.FormatUint(object.Nodes, 10))
}
