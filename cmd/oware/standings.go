package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/front/cli"
)

type standingJSON struct {
	Rank      int                             `json:"rank"`
	Number    int                             `json:"number"`
	Name      string                          `json:"name"`
	Points    float64                         `json:"points"`
	TieBreaks map[crosstable.TieBreak]float64 `json:"tieBreaks"`
}

func newStandingsCommand() *cobra.Command {
	var asJSON, roundRobin bool
	var names, offered []string
	var order []crosstable.TieBreak
	for _, tieBreak := range crosstable.TieBreaks {
		if tieBreak != crosstable.Seeds { // which a TRF file does not hold
			offered = append(offered, string(tieBreak))
		}
	}
	cmd := &cobra.Command{
		Use:     "standings FILE",
		Short:   "Rank the players",
		Long:    "Rank the players by points, and then by each tie-break in turn.",
		Example: "  oware tournament standings open.trf --tie-breaks buchholz,wins",
		PreRunE: func(*cobra.Command, []string) error {
			for _, name := range names {
				if name = strings.ToLower(strings.TrimSpace(name)); !slices.Contains(offered, name) {
					return cli.Usagef("--tie-breaks: unknown tie-break %q: choose among %s", name, strings.Join(offered, ", "))
				} else if slices.Contains(order, crosstable.TieBreak(name)) {
					return cli.Usagef("--tie-breaks: %s is given twice", name)
				}
				order = append(order, crosstable.TieBreak(name))
			}
			return nil
		},
	}
	cmd.Flags().StringSliceVar(&names, "tie-breaks", offered, "the tie-breaks' `names`, in order")
	cmd.Flags().BoolVar(&roundRobin, "round-robin", false, "count forfeits as games and free rounds as nothing, as in a round robin")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("tie-breaks", cobra.FixedCompletions(offered, cobra.ShellCompDirectiveNoFileComp)))
	registerJSONFlag(cmd, &asJSON)
	return onTable(cmd, func(t crosstable.Table) error {
		rows := [][]string{{"Rank", "No.", "Name", "Points"}}
		for _, tieBreak := range order {
			rows[0] = append(rows[0], string(tieBreak))
		}
		for _, s := range t.Standings(order, roundRobin) {
			result := standingJSON{s.Rank, s.Number, t.Players[s.Number-1].Name, s.Points, map[crosstable.TieBreak]float64{}}
			row := []string{fmt.Sprint(s.Rank), fmt.Sprint(s.Number), result.Name, fmt.Sprint(s.Points)}
			for i, value := range s.TieBreaks {
				result.TieBreaks[order[i]], row = value, append(row, fmt.Sprint(value))
			}
			if rows = append(rows, row); asJSON {
				if err := printResult(cmd.OutOrStdout(), true, result, ""); err != nil {
					return err
				}
			}
		}
		if asJSON {
			return nil
		}
		return printResult(cmd.OutOrStdout(), false, nil, inColumns(rows))
	})
}
