// Command oware-lab holds the tools that only maintainers need.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"example.com/oware/internal/front/cli"
)

func main() {
	root := &cobra.Command{Use: "oware-lab", Short: "Make and measure the data built into oware"}
	root.AddCommand(newTrainCommand(), newBookCommand(), newPlayoutCommand(), newLadderCommand(), newCalibrateCommand(), newYardstickCommand(), newPuzzlesCommand(), newPairingCommand())
	cli.RegisterNetworkFlag(root.PersistentFlags())
	os.Exit(cli.Run(root))
}
