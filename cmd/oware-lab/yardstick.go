package main

import (
	"fmt"
	"io"
	"math"
	"os"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/lab/yardstick"
)

// The measures are of fixed sizes, so that they can be compared over time.
const (
	openingCount, openingNodes = 300, 300_000
	trialCount, trialNodes     = 10_000, 10_000
	trialLeast, trialMost      = 20, 24 // seeds
)

func newYardstickCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "yardstick", Short: "Make and use the fixed measures of the engine's strength"}
	cmd.AddCommand(
		&cobra.Command{Use: "openings", Short: "Print balanced openings, for match --openings", Args: cobra.NoArgs, RunE: printOpenings},
		&cobra.Command{Use: "trials", Short: "Print boards whose right moves the 24-seed tables know", Args: cobra.NoArgs, RunE: printTrials},
		&cobra.Command{Use: "errors FILE", Short: "Count the trials that the engine fails without tables", Args: cobra.ExactArgs(1), RunE: printErrors},
	)
	return cmd
}

func printOpenings(cmd *cobra.Command, _ []string) error {
	openings, err := yardstick.Openings(cmd.Context(), openingCount, openingNodes, 1)
	for _, moves := range openings {
		fmt.Fprintln(cmd.OutOrStdout(), oware.Letters(moves))
	}
	return err
}

func printTrials(cmd *cobra.Command, _ []string) error {
	tables, err := openTables(trialMost)
	if err != nil {
		return err
	}
	defer tables.Close()
	trials, err := yardstick.Trials(cmd.Context(), tables, trialLeast, trialCount, 1)
	if err == nil {
		_, err = io.WriteString(cmd.OutOrStdout(), yardstick.FormatTrials(trials))
	}
	return err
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
