package main

import (
	"bufio"
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oware/internal/front/cli"
	"example.com/oware/record"
)

func newConvertCommand() *cobra.Command {
	var flags gameFlags
	var format string
	formats := []string{string(record.OGN), string(record.Letters), string(record.PlayStrategy)}
	cmd := &cobra.Command{
		Use:   "convert [GAME]",
		Short: "Rewrite records in another form",
		Long: `Rewrite every game of a file, in whatever form it is, on standard output.
Letters keep only the main line's moves.`,
		Example: "  oware convert scoresheet.csv --to ogn > game.ogn",
		RunE: func(cmd *cobra.Command, args []string) error {
			if format = strings.ToLower(format); !slices.Contains(formats, format) {
				return cli.Usagef("--to: unknown form %q: choose %s", format, strings.Join(formats, ", "))
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			err := flags.eachRecord(cmd, args, record.NewWriter(out, record.Format(format)).Write)
			return cmp.Or(out.Flush(), err)
		},
	}
	flags.register(cmd)
	cmd.Flags().StringVar(&format, "to", formats[0], "the `form` to write: "+strings.Join(formats, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}
