package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/core/search"
	"example.com/oware/internal/front/cli"
)

type benchJSON struct {
	Kernel  string  `json:"kernel"`
	Nodes   uint64  `json:"nodes"`
	NPS     uint64  `json:"nps"`
	Seconds float64 `json:"seconds"`
}

func newBenchCommand() *cobra.Command {
	var depth int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Search a fixed set of positions, for speed and as the engine's signature",
		Long: "Search a fixed set of positions on one thread. The node count is the same on\n" +
			"every machine. Set GODEBUG=cpu.all=off to time the plain Go kernel.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if depth < 1 || depth > search.MaxDepth {
				return cli.Usagef("--depth must be from 1 to %d", search.MaxDepth)
			}
			nodes, elapsed, err := search.Bench(cmd.Context(), depth)
			if err != nil {
				return err
			}
			nps := perSecond(nodes, elapsed)
			object := benchJSON{Kernel: nnet.Kernel(), Nodes: nodes, NPS: nps, Seconds: elapsed.Seconds()}
			text := fmt.Sprintf("%s nodes in %.2f s: %s a second with the %s kernel", thousands(nodes), elapsed.Seconds(), thousands(nps), nnet.Kernel())
			return printResult(cmd.OutOrStdout(), asJSON, object, text)
		},
	}
	cmd.Flags().IntVar(&depth, "depth", search.BenchDepth, "depth of each search")
	registerJSONFlag(cmd, &asJSON)
	return cmd
}
