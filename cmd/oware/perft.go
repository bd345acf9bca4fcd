package main

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/board"
	"example.com/oware/internal/cli"
)

// maxPerftDepth is far more than can be counted from a full board, and bounds
// the recursion on boards that go round in circles.
const maxPerftDepth = 100

func newPerftCommand() *cobra.Command {
	var flags gameFlags
	var noBulk, asJSON bool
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
			return flags.eachGame(cmd, args[1:], func(game *oware.Game) error {
				start := time.Now()
				nodes := board.Board(game.Position()).Perft(depth, board.Rules(game.Rules()), !noBulk)
				elapsed := time.Since(start)
				object := map[string]any{"depth": depth, "nodes": nodes, "seconds": elapsed.Seconds()}
				if !asJSON && cli.IsTerminal(cmd.ErrOrStderr()) {
					defer cmd.PrintErrf("%.3f s, %s lines a second\n", elapsed.Seconds(), thousands(perSecond(nodes, elapsed)))
				}
				return printResult(cmd.OutOrStdout(), asJSON, object, strconv.FormatUint(nodes, 10))
			})
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&noBulk, "no-bulk", false, "play every last move too, instead of counting them")
	registerJSONFlag(cmd, &asJSON)
	return cmd
}
