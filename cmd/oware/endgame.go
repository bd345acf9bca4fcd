package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/system/machine"
)

// usualTables is the default of --rules.
const usualTables = oware.Abapa

func newEndgameCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "endgame", Short: "Build and use the tables of perfect endgame play"}
	cmd.AddCommand(newBuildCommand(), newProbeCommand(), newStatsCommand(), newVerifyCommand())
	return cmd
}

func newBuildCommand() *cobra.Command {
	var tables tablesFlag
	var rulesName string
	var seeds, threads int
	cmd := &cobra.Command{
		Use:     "build --seeds N",
		Short:   "Solve every board of up to N seeds",
		Long:    "Solve every board of up to N seeds. After an interruption the same command goes\non from the last finished size.",
		Example: "  oware endgame build --seeds 20",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rules, err := parseRulesFlag(rulesName, usualTables)
			if err != nil {
				return err
			}
			if seeds < 0 || seeds > board.Seeds || threads < 0 || threads > maxBuildThreads {
				return cli.Usagef("--seeds must be from 0 to %d, and --threads from 0 to %d", endgame.MaxSeeds, maxBuildThreads)
			}
			dir, err := tables.dir()
			if err != nil {
				return err
			}
			cost := endgame.Needs(seeds)
			cmd.PrintErrf("Up to %d seeds there are %s boards, which need %s of memory and %s of disk.\n",
				seeds, thousands(cost.Boards), machine.Bytes(cost.Memory), machine.Bytes(cost.Disk))
			old, faults := endgame.Open(dir, rules, seeds)
			warnOfTables(cmd, errors.Join(faults, old.Close()))
			start := time.Now()
			err = withProgress(cmd, "Solving", threads, func(ctx context.Context, options endgame.Options) error {
				return endgame.Build(ctx, dir, rules, seeds, options)
			})
			if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "The tables up to %d seeds are in %s, after %.1f s.\n", seeds, dir, time.Since(start).Seconds())
			}
			return err
		},
	}
	cmd.Flags().IntVar(&seeds, "seeds", 0, "the largest size to solve")
	cmd.Flags().IntVar(&threads, "threads", 0, "threads to use (default: every core)")
	registerRulesFlag(cmd, &rulesName, usualTables)
	tables.register(cmd)
	cobra.CheckErr(cmd.MarkFlagRequired("seeds"))
	return cmd
}

const maxBuildThreads = 256

// withProgress runs a long job that Ctrl-C stops, and shows how far it is and the time left.
func withProgress(cmd *cobra.Command, doing string, threads int, job func(context.Context, endgame.Options) error) error {
	ctx, stop := cli.Interruptible(cmd)
	defer stop()
	line := cli.NewProgress(cmd.ErrOrStderr())
	defer line.Clear()
	var start, shown time.Time
	return job(ctx, endgame.Options{Threads: threads, Progress: func(p endgame.Progress) {
		switch now := time.Now(); {
		case p.Waiting:
			cmd.PrintErrln("Waiting for another build in the same folder.")
		case start.IsZero():
			start, shown = now, now
		case now.Sub(shown) > 200*time.Millisecond && p.Done > 0:
			left := time.Duration(float64(now.Sub(start)) * (1 - p.Done) / p.Done)
			line.Set("%s %d seeds: %.0f%% of all, about %v left", doing, p.Seeds, 100*p.Done, left.Round(time.Second))
			shown = now
		}
	}})
}

func newStatsCommand() *cobra.Command {
	var tables tablesFlag
	var rulesName string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Count the boards of each size by their value",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rules, err := parseRulesFlag(rulesName, usualTables)
			if err != nil {
				return err
			}
			dir, err := tables.dir()
			if err != nil {
				return err
			}
			found, faults := endgame.Open(dir, rules, endgame.MaxSeeds)
			if faults == nil && found.Seeds(rules) < 0 {
				return errNoTables(dir, rules, 16)
			}
			defer found.Close()
			found.Watch(func(err error) { faults = errors.Join(faults, err) })
			for seeds := range found.Seeds(rules) + 1 {
				counts := found.Counts(seeds)
				if counts == nil {
					break
				}
				if err := printResult(cmd.OutOrStdout(), asJSON, countsJSON{counts, seeds}, describeCounts(seeds, counts)); err != nil {
					return err
				}
			}
			return faults
		},
	}
	registerRulesFlag(cmd, &rulesName, usualTables)
	tables.register(cmd)
	registerJSONFlag(cmd, &asJSON)
	return cmd
}

type countsJSON struct {
	Counts map[endgame.Value]int `json:"counts"`
	Seeds  int                   `json:"seeds"`
}

func describeCounts(seeds int, counts map[endgame.Value]int) string {
	var text strings.Builder
	total := 0
	for i, value := range slices.Sorted(maps.Keys(counts)) {
		if total += counts[value]; i%4 == 0 {
			text.WriteByte('\n')
		}
		fmt.Fprintf(&text, "%+6d %12s", value, thousands(uint64(counts[value])))
	}
	return fmt.Sprintf("%s, %s, by value for the side to move:%s\n", counted(seeds, "seed"), counted(total, "board"), &text)
}

func errNoTables(dir string, rules oware.Rules, seeds int) error {
	advice := fmt.Sprint("oware endgame build --seeds ", seeds)
	if family := board.Rules(rules).Family(); family != board.Rules(usualTables) {
		advice += " --rules " + family.Set().Name
	}
	return fmt.Errorf("%s has no usable tables up to %d seeds: make them with %s", dir, seeds, advice)
}

type soundJSON struct {
	Rules oware.Rules `json:"rules"`
	Seeds int         `json:"seeds"`
}

func newVerifyCommand() *cobra.Command {
	var tables tablesFlag
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Check every file's checksum, and every value against those of its moves",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (faults error) {
			dir, err := tables.dir()
			if err != nil {
				return err
			}
			checked := false
			for _, set := range board.AllRules() {
				if set.Family() != set {
					continue // it has no tables of its own
				}
				rules := oware.Rules(set)
				found, bad := endgame.Open(dir, rules, endgame.MaxSeeds)
				seeds := found.Seeds(rules)
				err := errors.Join(withProgress(cmd, "Checking", 0, found.Verify), found.Close())
				if err == nil && seeds >= 0 {
					err = printResult(cmd.OutOrStdout(), asJSON, soundJSON{rules, seeds},
						fmt.Sprintf("The %v tables are sound up to %d seeds.", rules, seeds))
				}
				if checked, faults = checked || seeds >= 0, errors.Join(faults, bad, err); errors.Is(err, context.Canceled) {
					break
				}
			}
			if !checked && faults == nil {
				return errNoTables(dir, usualTables, 16)
			}
			return faults
		},
	}
	tables.register(cmd)
	registerJSONFlag(cmd, &asJSON)
	return cmd
}
