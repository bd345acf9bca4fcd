package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/lab/calibrate"
)

func newCalibrateCommand() *cobra.Command {
	var limits engine.Limits
	var games, seed uint64
	cmd := &cobra.Command{
		Use:   "calibrate",
		Short: "Compare the engine's winning chances with the results of self-play",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if limits.Nodes < 1 {
				return cli.Usagef("--nodes must be at least 1")
			}
			if limits.Tables, err = openTables(oware.Abapa, usualTableSeeds); err != nil {
				return err
			}
			defer limits.Tables.Close()
			e, progress := engine.New(engine.Options{HashMB: 1}), cli.NewProgress(cmd.ErrOrStderr())
			var all []calibrate.Forecast
			for n := range games {
				progress.Set("Game %d of %d", n+1, games)
				forecasts, err := calibrate.Play(cmd.Context(), e, limits, seed<<32+n)
				if err != nil {
					return err
				}
				all = append(all, forecasts...)
			}
			progress.Clear()
			for _, band := range calibrate.Bands(all) {
				fmt.Fprintf(cmd.OutOrStdout(), "%6d forecasts of %.1f%% scored %.1f%%\n", band.Count, 100*band.Expected, 100*band.Result)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "The log-odds would fit best times %.2f.\n", calibrate.Slope(all))
			return nil
		},
	}
	cmd.Flags().Uint64Var(&games, "games", 600, "games to play")
	cmd.Flags().Uint64Var(&limits.Nodes, "nodes", 10_000, "nodes a move")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "seed of the openings")
	return cmd
}
