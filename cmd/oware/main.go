// Command oware plays, shows and analyses games of oware.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"example.com/oware/internal/cli"
)

func main() { os.Exit(cli.Run(newRootCommand())) }

func newRootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	version, _ := buildVersion()
	root := &cobra.Command{
		Version: version,
		Use:     "oware",
		Short:   "Play, learn and study oware",
	}
	root.AddCommand(
		newServeCommand(),
		newPlayCommand(),
		newShowCommand(),
		newAnalyseCommand(),
		newReviewCommand(),
		newConvertCommand(),
		newEndgameCommand(),
		newUCICommand(),
		newMatchCommand(),
		newPerftCommand(),
		newBenchCommand(),
		newVersionCommand(),
	)
	return root
}
