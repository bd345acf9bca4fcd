package main

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/lab/yardstick"
)

// The measures are of fixed sizes, so that they can be compared over time.
const (
	openingCount           = 300
	trialCount, trialNodes = 10_000, 10_000
	trialLeast, trialMost  = 20, 24 // seeds
	fewestTrialSeeds       = 8      // smaller boards hold too few trials for the hunt to end
)

func newYardstickCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "yardstick", Short: "Make and use the fixed measures of the engine's strength"}
	cmd.AddCommand(
		newOpeningsCommand(),
		newTrialsCommand(),
		&cobra.Command{Use: "errors FILE", Short: "Count the trials that the engine fails without tables", Args: cobra.ExactArgs(1), RunE: printErrors},
		&cobra.Command{Use: "agreement QUICK DEEP", Short: "Compare two files of reviews in JSON, of the same games", Args: cobra.ExactArgs(2), RunE: printAgreement},
	)
	return cmd
}

func newOpeningsCommand() *cobra.Command {
	var count uint
	var seed uint64
	cmd := &cobra.Command{
		Use: "openings", Short: "Print balanced openings, for match --openings", Args: cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			for _, moves := range yardstick.Openings(int(count), seed) {
				fmt.Fprintln(cmd.OutOrStdout(), oware.Letters(moves))
			}
		},
	}
	cmd.Flags().UintVar(&count, "count", openingCount, "openings to print")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "seed of their moves")
	return cmd
}

func newTrialsCommand() *cobra.Command {
	var rules oware.Rules
	var least, most, count int
	cmd := &cobra.Command{
		Use: "trials", Short: "Print boards whose right moves the tables know", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if least > most || most < fewestTrialSeeds || count < 1 {
				return cli.Usagef("--seeds must be at least %d and --min-seeds, and --count at least 1", fewestTrialSeeds)
			}
			tables, err := openTables(rules, most)
			if err != nil {
				return err
			}
			defer tables.Close()
			trials, err := yardstick.Trials(cmd.Context(), rules, tables, least, count, 1)
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), yardstick.FormatTrials(trials))
			}
			return err
		},
	}
	registerRulesFlag(cmd, &rules)
	cmd.Flags().IntVar(&least, "min-seeds", trialLeast, "the fewest seeds on a board")
	cmd.Flags().IntVar(&most, "seeds", trialMost, "the most, up to which there must be tables")
	cmd.Flags().IntVar(&count, "count", trialCount, "boards to print")
	return cmd
}

func printErrors(cmd *cobra.Command, args []string) error {
	text, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	trials, err := yardstick.ParseTrials(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	failed, err := yardstick.Errors(cmd.Context(), trials, trialNodes)
	if err == nil {
		n := float64(max(1, len(trials)))
		rate := float64(failed) / n
		fmt.Fprintf(cmd.OutOrStdout(), "%d errors in %d trials: %.2f%% ± %.2f\n", failed, len(trials), 100*rate, 196*math.Sqrt(rate*(1-rate)/n))
	}
	return err
}

func printAgreement(cmd *cobra.Command, paths []string) error {
	var reviews [2][]yardstick.Judgement
	for i, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if reviews[i], err = yardstick.ReadReviews(bytes.NewReader(text)); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	a, err := yardstick.Agree(reviews[0], reviews[1])
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "Of %d choices, %.1f%% have the same verdict and %.1f%% the same mark; losses differ by %.2f points\n",
			a.Choices, 100*float64(a.SameVerdicts)/float64(a.Choices), 100*float64(a.SameMarks)/float64(a.Choices), 100*a.LossError)
	}
	return err
}
