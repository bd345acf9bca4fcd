package cli

import (
	"os"

	"github.com/spf13/pflag"

	"example.com/oware/internal/core/nnet"
)

// RegisterNetworkFlag adds --network, which puts a file's network in the place of the program's own.
func RegisterNetworkFlag(flags *pflag.FlagSet) {
	flags.Func("network", "search with the network in this `file`, to try it", func(path string) error {
		file, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return nnet.Supply(file)
	})
}
