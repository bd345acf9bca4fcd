package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/core/book"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/lab/opening"
	"example.com/oware/internal/system/atomicfile"
)

func newBookCommand() *cobra.Command {
	var plan opening.Plan
	var threads int
	var out string
	cmd := &cobra.Command{
		Use:   "book",
		Short: "Grow the opening book, and print its best line after each first move",
		Long: "Grow the opening book, and print its best line after each first move.\n\n" +
			"It goes on from the positions already in the file. Remove that to start afresh.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if plan.Positions < 1 || plan.Nodes < 1 || plan.DropOut < 1 || threads < 1 || plan.Sowings < 0 || plan.Sowings > 8 {
				return cli.Usagef("--positions, --nodes, --drop-out and --threads must be at least 1, and --sowings from 0 to 8")
			}
			grown, err := readBook(out)
			if err != nil {
				return err
			}
			if plan.Tables, err = openTables(oware.Abapa, usualTableSeeds); err != nil {
				return err
			}
			defer plan.Tables.Close()
			ctx, stop := cli.Interruptible(cmd)
			defer stop()
			progress := cli.NewProgress(cmd.ErrOrStderr())
			grown, err = opening.Grow(ctx, grown, plan, threads, func(file []byte, positions int) error {
				progress.Set("%d of %d positions", positions, plan.Positions)
				return atomicfile.WriteBytes(out, file)
			})
			progress.Clear()
			if err == nil {
				printFirstMoves(cmd, grown)
			}
			return err
		},
	}
	cmd.Flags().IntVar(&plan.Sowings, "sowings", 6, "hold every position after up to so many")
	cmd.Flags().IntVar(&plan.Positions, "positions", 50_000, "the size to grow to")
	cmd.Flags().Uint64Var(&plan.Nodes, "nodes", 300_000, "nodes for each position")
	cmd.Flags().IntVar(&plan.DropOut, "drop-out", 24, "the score given away that counts as one more sowing; less makes fewer and longer lines")
	cmd.Flags().IntVar(&threads, "threads", runtime.NumCPU(), "positions searched at once")
	cmd.Flags().StringVar(&out, "out", "internal/core/book/book.bin", "file to grow")
	return cmd
}

func readBook(path string) (book.Book, error) {
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return book.Book{}, nil
	} else if err != nil {
		return nil, err
	}
	b, err := book.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

func printFirstMoves(cmd *cobra.Command, b book.Book) {
	for _, first := range b.Moves(oware.Start()) {
		line, p := []oware.Move{first.Move}, oware.Start()
		for range first.Reach {
			p = book.After(p, line[len(line)-1])
			line = append(line, b.Moves(p)[0].Move)
		}
		fmt.Fprintf(cmd.OutOrStdout(), "%+5d %s\n", first.Score, oware.Letters(line))
	}
}
