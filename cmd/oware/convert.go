package main

import (
	"bufio"
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oware/internal/core/board"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/locale"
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
			english, err := locale.Load(locale.English)
			if err != nil {
				return err
			}
			writer, written := record.NewWriter(out, record.Format(format)), 0
			err = flags.eachRecord(cmd, args, func(r *record.Record) error {
				if written++; format == string(record.OGN) {
					if caution := english.PeerCaution(r); caution != "" {
						cmd.PrintErrf("oware: note: game %d of the output: %s\n", written, caution)
					}
				} else if board.Rules(r.Rules).Set().Moves != (board.MoveRules{}) && format == string(record.Letters) {
					cmd.PrintErrf("oware: note: game %d of the output: letters name no rules, so read it with --rules %v\n", written, r.Rules)
				}
				return writer.Write(r)
			})
			return cmp.Or(out.Flush(), err)
		},
	}
	flags.register(cmd)
	cmd.Flags().StringVar(&format, "to", formats[0], "the `form` to write: "+strings.Join(formats, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}
