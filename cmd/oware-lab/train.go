package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/lab/train"
	"example.com/oware/internal/lab/yardstick"
	"example.com/oware/internal/system/atomicfile"
)

// otherTableSeeds is the size of the tables of the rule sets that get few games.
const otherTableSeeds = 18

func newTrainCommand() *cobra.Command {
	var plan train.Plan
	var threads int
	var out string
	cmd := &cobra.Command{
		Use:   "train",
		Short: "Train the engine's network by self-play and from the endgame tables",
		Long: "Train the engine's network by self-play and from the endgame tables.\n\n" +
			"A checkpoint is kept beside the output: the same command goes on from it.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if plan.Rounds < 1 || plan.Games < 1 || plan.Nodes < 1 || threads < 1 {
				return cli.Usagef("--rounds, --games, --nodes and --threads must be at least 1")
			}
			debug.SetGCPercent(15) // nearly all the memory is samples that are still needed
			from := train.Sources{Tables: map[board.Rules]*endgame.Tables{}, HeldOut: yardstick.TrialPositions()}
			for _, rules := range board.AllRules() {
				if rules != rules.Family() {
					continue
				}
				seeds := plan.TableSeeds
				if rules.Set().Moves != (board.MoveRules{}) {
					seeds = min(seeds, otherTableSeeds)
				}
				tables, err := openTables(oware.Rules(rules), seeds)
				if err != nil {
					return err
				}
				defer tables.Close()
				from.Tables[rules] = tables
			}
			ctx, stop := cli.Interruptible(cmd)
			defer stop()
			start := time.Now()
			network, err := train.Run(ctx, plan, from, threads, out+".checkpoint", func(p train.Progress) {
				cmd.PrintErrf("round %d of %d, %v: %d searched and %d exact samples, off by %.3f and %.3f seeds\n",
					p.Round, plan.Rounds, time.Since(start).Round(time.Second), p.Searched, p.Exact, p.SearchedError, p.ExactError)
			})
			if err != nil {
				return err
			}
			if err := atomicfile.WriteBytes(out, network.Encode()); err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), "Wrote", out)
			return nil
		},
	}
	cmd.Flags().IntVar(&plan.Rounds, "rounds", 440, "rounds of playing and learning")
	cmd.Flags().IntVar(&plan.Games, "games", 2000, "games in each round")
	cmd.Flags().Uint64Var(&plan.Nodes, "nodes", 300, "nodes a move in the last round")
	cmd.Flags().Uint64Var(&plan.Seed, "seed", 1, "seed of all chance")
	cmd.Flags().IntVar(&threads, "threads", runtime.NumCPU(), "games played at once")
	cmd.Flags().StringVar(&out, "out", "internal/core/nnet/network.bin", "file to write")
	cmd.Flags().IntVar(&plan.TableSeeds, "seeds", 30, "the size of the endgame tables")
	cmd.Flags().BoolVar(&plan.Afresh, "afresh", false, "start from random weights, not from the program's network")
	return cmd
}
