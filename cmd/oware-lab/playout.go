package main

import (
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/lab/playout"
)

func newPlayoutCommand() *cobra.Command {
	var plan playout.Plan
	var threads int
	cmd := &cobra.Command{
		Use:   "playout",
		Short: "Play random endgames out, and count those that end as the tables say",
		Long:  "Play random endgames out, and print each that ends otherwise than\nthe tables say, as its value, its score, its position and its moves.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if plan.Seeds < 2 || plan.MinValue < 0 || plan.MinValue > plan.MaxValue || int(plan.MinValue) > plan.Seeds/2*2 || plan.Nodes < 1 || threads < 1 {
				return cli.Usagef("no board fits --seeds, --min-value and --max-value, or --nodes or --threads is below 1")
			}
			tables, err := openTables(plan.Rules, plan.Seeds)
			if err != nil {
				return err
			}
			defer tables.Close()
			ctx, stop := cli.Interruptible(cmd)
			defer stop()
			played, agreed, moves := 0, 0, 0
			err = playout.Run(ctx, plan, tables, threads, func(game *oware.Game, value endgame.Value) {
				played, moves = played+1, moves+game.Len()
				start, o := game.PositionAt(0), game.Outcome()
				if value == 0 && o.Winner == oware.Draw || value > 0 && o.Winner.Is(start.Turn()) {
					agreed++
					return
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%+d %s %d-%d %v moves %s\n", value, o.Ending, o.Score[0], o.Score[1], start, oware.Letters(game.Moves()))
			})
			fmt.Fprintf(cmd.OutOrStdout(), "%d of %d games ended as the tables say, in %d moves on average.\n", agreed, played, moves/max(1, played))
			return err
		},
	}
	registerRulesFlag(cmd, &plan.Rules)
	cmd.Flags().IntVar(&plan.Boards, "boards", 2000, "boards to play")
	cmd.Flags().IntVar(&plan.Seeds, "seeds", usualTableSeeds, "the most seeds on a board")
	cmd.Flags().IntVar((*int)(&plan.MinValue), "min-value", 4, "the least value for the side to move")
	cmd.Flags().IntVar((*int)(&plan.MaxValue), "max-value", endgame.MaxSeeds, "the greatest")
	cmd.Flags().Uint64Var(&plan.Nodes, "nodes", 100_000, "nodes a move")
	cmd.Flags().Uint64Var(&plan.Seed, "seed", 1, "seed of all chance")
	cmd.Flags().IntVar(&threads, "threads", runtime.NumCPU(), "games played at once")
	return cmd
}
