// Command oware plays, shows and analyses games of oware.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"example.com/oware/internal/front/cli"
)

func main() {
	cobra.MousetrapHelpText = "" // or Cobra would refuse a double click on Windows
	status := cli.Run(newRootCommand())
	if status != 0 {
		holdOwnWindow()
	}
	os.Exit(status)
}

func newRootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Version: thisBuild().String(),
		Use:     "oware",
		Short:   "Play, learn and study oware",
		Long:    "Play, learn and study oware, the West African mancala game.\n\nWith no command, it opens the browser app.",
		RunE:    func(cmd *cobra.Command, _ []string) error { return new(serveFlags).launch(cmd, launchPorts()) },
	}
	root.AddCommand(
		newServeCommand(),
		newPlayCommand(),
		newShowCommand(),
		newAnalyseCommand(),
		newBookCommand(),
		newReviewCommand(),
		newConvertCommand(),
		newEndgameCommand(),
		newTournamentCommand(),
		newBackupCommand(),
		newUCICommand(),
		newMatchCommand(),
		newPerftCommand(),
		newBenchCommand(),
		newVersionCommand(),
		newManCommand(),
	)
	return root
}
