package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/lab/ladder"
)

func newLadderCommand() *cobra.Command {
	const firstRung, settling = 2 * play.RungsPerLevel, 50
	var rules oware.Rules
	var games, stepGames int
	var seed uint64
	cmd := &cobra.Command{
		Use:   "ladder",
		Short: "Measure Match me: what each level scores against it, and the Elo of its longest steps",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if games < 1 || stepGames < 1 {
				return cli.Usagef("--games and --step-games must be at least 1")
			}
			ctx, stop := cli.Interruptible(cmd)
			defer stop()
			trial, out := ladder.New(rules, seed), cmd.OutOrStdout()
			for player := play.LowestRung; player <= play.HighestRung; player += play.RungsPerLevel {
				_, found, err := trial.Follow(ctx, player, firstRung, settling)
				if err != nil {
					return err
				}
				score, _, err := trial.Follow(ctx, player, found, games)
				if err != nil {
					return err
				}
				fmt.Fprintf(out, "Level %v meets %v after %d games, then scores %.1f%%. Steps from it, in Elo:", player, found, settling, 100*score)
				for rung := player; rung < min(player+play.RungsPerLevel, play.HighestRung); rung = rung.Leap(1) {
					if score, err = trial.Score(ctx, rung.Leap(1), rung, stepGames); err != nil {
						return err
					}
					fmt.Fprintf(out, " %+.0f", ladder.Elo(score))
				}
				fmt.Fprintln(out)
			}
			return nil
		},
	}
	registerRulesFlag(cmd, &rules)
	cmd.Flags().IntVar(&games, "games", 400, "games that count towards a level's score")
	cmd.Flags().IntVar(&stepGames, "step-games", 500, "games across each of the longest steps")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "seed of all chance")
	return cmd
}
