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
			if plan.Positions < 1 || plan.Nodes < 1 || threads < 1 {
				return cli.Usagef("--positions, --nodes and --threads must be at least 1")
			}
			searched, err := readBook(out)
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
			err = opening.Grow(ctx, searched, plan, threads, func() error {
				progress.Set("%d of %d positions", len(searched), plan.Positions)
				return atomicfile.WriteBytes(out, []byte(searched.Format()))
			})
			progress.Clear()
			if err == nil {
				printFirstMoves(cmd, book.New(searched))
			}
			return err
		},
	}
	cmd.Flags().IntVar(&plan.Positions, "positions", 1024, "the size to grow to")
	cmd.Flags().Uint64Var(&plan.Nodes, "nodes", 3_000_000, "nodes for each position")
	cmd.Flags().IntVar(&threads, "threads", runtime.NumCPU(), "positions searched at once")
	cmd.Flags().StringVar(&out, "out", "internal/core/book/book.txt", "file to grow")
	return cmd
}

func readBook(path string) (book.Searched, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return book.Searched{}, nil
	} else if err != nil {
		return nil, err
	}
	searched, err := book.Parse(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return searched, nil
}

func printFirstMoves(cmd *cobra.Command, b book.Book) {
	start := oware.NewGame(oware.Abapa).Position()
	for _, first := range b[start] {
		line := []oware.Move{first.Move}
		// The bound on the length ends a line that goes round in a circle.
		for p := book.After(start, first.Move); b[p] != nil && len(line) <= len(b); p = book.After(p, b[p][0].Move) {
			line = append(line, b[p][0].Move)
		}
		fmt.Fprintf(cmd.OutOrStdout(), "%+5d %s\n", first.Score, oware.Letters(line))
	}
}
