package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/coach/puzzle"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/lab/puzzles"
)

const puzzleNodes = 150_000

func newPuzzlesCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "puzzles", Short: "Mine the puzzles, merge them, or check them again"}
	cmd.AddCommand(newMineCommand(), newMergeCommand(), newCheckCommand())
	return cmd
}

func newMineCommand() *cobra.Command {
	var plan puzzles.Plan
	var seeds int
	cmd := &cobra.Command{
		Use:   "mine",
		Short: "Mine puzzles from self-play, and print the collection",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if plan.Games < 1 || plan.Count < 1 || plan.Nodes < 1 || seeds < 0 {
				return cli.Usagef("--games, --count and --nodes must be at least 1, and --seeds at least 0")
			}
			tables, err := openTables(oware.Abapa, seeds)
			if err != nil {
				return err
			}
			defer tables.Close()
			ctx, stop := cli.Interruptible(cmd)
			defer stop()
			progress, summary := cli.NewProgress(cmd.ErrOrStderr()), ""
			mined, err := puzzles.Mine(ctx, plan, tables, func(p puzzles.Progress) {
				summary = fmt.Sprintf("%d of %d games, %d candidates, %d of %d confirmed", p.Games, plan.Games, p.Candidates, p.Confirmed, plan.Count)
				progress.Set("%s", summary)
			})
			progress.Clear()
			if err != nil {
				return err
			}
			fmt.Fprintln(cmd.ErrOrStderr(), summary)
			_, err = fmt.Fprint(cmd.OutOrStdout(), puzzle.Format(mined))
			return err
		},
	}
	cmd.Flags().IntVar(&plan.Games, "games", 8000, "games of self-play")
	cmd.Flags().IntVar(&plan.Count, "count", 600, "the most puzzles to keep")
	cmd.Flags().Uint64Var(&plan.Nodes, "nodes", puzzleNodes, "nodes to confirm each step")
	cmd.Flags().Uint64Var(&plan.Seed, "seed", 1, "seed of all chance")
	cmd.Flags().IntVar(&seeds, "seeds", usualTableSeeds, "the size of the endgame tables")
	return cmd
}

func newMergeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "merge FILE...",
		Short: "Print collections as one, with no position or id twice and the themes read afresh",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, files []string) error {
			all, err := readPuzzles(files)
			if err != nil {
				return err
			}
			kept := puzzles.Merge(all)
			fmt.Fprintf(cmd.ErrOrStderr(), "%d of %d kept\n", len(kept), len(all))
			_, err = fmt.Fprint(cmd.OutOrStdout(), puzzle.Format(kept))
			return err
		},
	}
}

func newCheckCommand() *cobra.Command {
	var nodes uint64
	var seeds int
	cmd := &cobra.Command{
		Use:   "check [FILE]",
		Short: "Check a collection, by default the built-in one, and print each puzzle that fails",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if nodes < 1 || seeds < 0 {
				return cli.Usagef("--nodes must be at least 1, and --seeds at least 0")
			}
			collection, err := readPuzzles(args)
			if err != nil {
				return err
			}
			tables, err := openTables(oware.Abapa, seeds)
			if err != nil {
				return err
			}
			defer tables.Close()
			ctx, stop := cli.Interruptible(cmd)
			defer stop()
			progress, checked, failed := cli.NewProgress(cmd.ErrOrStderr()), 0, 0
			err = puzzles.Check(ctx, collection, nodes, tables, func(p puzzle.Puzzle, fault error) {
				if checked++; fault != nil {
					failed++
					progress.Clear()
					fmt.Fprintf(cmd.OutOrStdout(), "%s %v\n", p.ID(), fault)
				}
				progress.Set("%d of %d checked", checked, len(collection))
			})
			progress.Clear()
			if err != nil {
				return err
			}
			if failed > 0 {
				return fmt.Errorf("%d of %d puzzles fail", failed, checked)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "All %d puzzles hold.\n", checked)
			return nil
		},
	}
	cmd.Flags().Uint64Var(&nodes, "nodes", 2*puzzleNodes, "nodes for each step")
	cmd.Flags().IntVar(&seeds, "seeds", usualTableSeeds, "the size of the endgame tables")
	return cmd
}

func readPuzzles(files []string) (all []puzzle.Puzzle, _ error) {
	if len(files) == 0 {
		return puzzle.All(), nil
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		collection, err := puzzle.Parse(string(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		all = append(all, collection...)
	}
	return all, nil
}
