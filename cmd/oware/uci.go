package main

import (
	"github.com/spf13/cobra"

	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/front/uci"
)

func newUCICommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "uci",
		Short: "Be the engine of another program, such as Aualé",
		Long: `Speak the UCI engine protocol on standard input and output, in the dialect of
Aualé and Aalina. Send "uci" to list the options, and "quit" to leave.`,
		Example: `  printf 'position startpos moves FfCb\ngo depth 12\n' | oware uci`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			dir, _ := home.TablesDir() // with no folder there are no tables
			return uci.Serve(cmd.InOrStdin(), cmd.OutOrStdout(), dir)
		},
	}
	cli.RegisterNetworkFlag(cmd.Flags())
	return cmd
}
