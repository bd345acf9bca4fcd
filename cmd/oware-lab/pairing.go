package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/oware/internal/club/pairing"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/lab/swiss"
)

func newPairingCommand() *cobra.Command {
	var plan swiss.Plan
	var keep string
	cmd := &cobra.Command{
		Use:   "pairing PROGRAM",
		Short: "Compare Swiss pairings with those of a program such as bbpPairings",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if plan.Rounds < 1 || plan.MostPlayers < swiss.FewestPlayers || plan.MostPlayers > pairing.MaxPlayers {
				return cli.Usagef("--rounds must be at least 1, and --players from %d to %d", swiss.FewestPlayers, pairing.MaxPlayers)
			}
			dir, err := os.MkdirTemp("", "oware-pairing")
			if err != nil {
				return err
			}
			defer os.RemoveAll(dir)
			ctx, stop := cli.Interruptible(cmd)
			defer stop()
			kept := 0
			t, err := swiss.Compare(ctx, plan, swiss.Program(args[0], dir), func(report []byte) error {
				if kept++; keep == "" {
					return nil
				}
				return os.WriteFile(filepath.Join(keep, fmt.Sprintf("%d-%d.trf", plan.Seed, kept)), report, 0o666)
			})
			fmt.Fprintf(cmd.OutOrStdout(), "Both paired %d rounds, only we %d, only the peer %d, and neither %d.\n"+
				"The sum of score differences is no larger in %d. The pairs are the same in %d, their sides too in %d, and their boards too in %d.\n",
				t.Both, t.OnlyOurs, t.OnlyPeers, t.Neither, t.NoLarger, t.SamePairs, t.SameSides, t.SameBoards)
			return err
		},
	}
	cmd.Flags().IntVar(&plan.Rounds, "rounds", 500, "rounds that both must pair")
	cmd.Flags().IntVar(&plan.MostPlayers, "players", 200, "the most players in a tournament")
	cmd.Flags().Uint64Var(&plan.Seed, "seed", 1, "seed of all chance")
	cmd.Flags().StringVar(&keep, "keep", "", "save the reports that are paired differently in this `folder`")
	return cmd
}
