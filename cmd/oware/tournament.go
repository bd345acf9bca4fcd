package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/club/pairing"
	"example.com/oware/internal/club/trf"
)

const trfHelp = "\n\nFILE is a tournament report in FIDE's TRF format, or - for standard input.\nWhite is South. The file is not changed."

func newTournamentCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "tournament", Short: "Pair and rank a tournament that is kept in a TRF file"}
	cmd.AddCommand(newPairCommand(), newStandingsCommand())
	return cmd
}

// onTable makes a command that reads the TRF file that it is given.
func onTable(cmd *cobra.Command, use func(crosstable.Table) error) *cobra.Command {
	cmd.Long += trfHelp
	cmd.Args = oneFile
	cmd.ValidArgsFunction = cobra.FixedCompletions([]string{"trf", "txt"}, cobra.ShellCompDirectiveFilterFileExt)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		in, name := cmd.InOrStdin(), "standard input"
		if args[0] != "-" {
			file, err := os.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			in, name = file, args[0]
		}
		table, err := trf.Read(in)
		if err == nil {
			err = use(table)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
	return cmd
}

type pairingJSON struct {
	Round int      `json:"round"`
	Pairs [][2]int `json:"pairs"`
	Bye   *int     `json:"bye"`
}

func newPairCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "pair FILE",
		Short: "Pair the next round of a Swiss",
		Long: `Pair the next round of a Swiss by the Dutch system. A player is left out if the
file already has an absence for them in that round.`,
		Example: "  oware tournament pair open.trf",
	}
	registerJSONFlag(cmd, &asJSON)
	return onTable(cmd, func(t crosstable.Table) error {
		if err := readyToPair(t); err != nil {
			return err
		}
		result := pairingJSON{Round: t.Paired() + 1, Pairs: [][2]int{}}
		round, err := pairing.Swiss(t)
		if errors.Is(err, pairing.ErrImpossible) {
			return fmt.Errorf("round %d has no legal pairing: each would repeat a game, give somebody a second bye, or give them one side too often", result.Round)
		} else if err != nil {
			return err
		}
		if result.Pairs = append(result.Pairs, round.Pairs...); round.Bye != 0 {
			result.Bye = &round.Bye
		}
		return printResult(cmd.OutOrStdout(), asJSON, result, describeRound(t, round))
	})
}

func readyToPair(t crosstable.Table) error {
	paired := t.Paired()
	for i, p := range t.Players {
		if round := slices.IndexFunc(p.Entries, func(e crosstable.Entry) bool { return e.Kind == crosstable.Pending }); round >= 0 {
			return fmt.Errorf("the game of players %d and %d in round %d has no result yet", i+1, p.Entries[round].Opponent, round+1)
		}
	}
	switch {
	case t.Rounds > 0 && paired >= t.Rounds:
		return fmt.Errorf("the tournament is over after %s: for another, raise the number after XXR", counted(paired, "round"))
	case !slices.ContainsFunc(t.Players, func(p crosstable.Player) bool { return len(p.Entries) <= paired }):
		return fmt.Errorf("every player is absent from round %d", paired+1)
	}
	return nil
}

func describeRound(t crosstable.Table, round pairing.Round) string {
	player := func(number int) string {
		p := t.Players[number-1]
		return fmt.Sprintf("%d %s (%g)", number, p.Name, float64(p.Halves(t.Paired()))/2)
	}
	rows := [][]string{{"Board", "South", "North"}}
	for i, pair := range round.Pairs {
		rows = append(rows, []string{fmt.Sprint(i + 1), player(pair[0]), player(pair[1])})
	}
	if round.Bye != 0 {
		rows = append(rows, []string{"Bye", player(round.Bye)})
	}
	return fmt.Sprintf("Round %d\n%s", t.Paired()+1, inColumns(rows))
}

func inColumns(rows [][]string) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	_ = columns.Flush() // a Builder cannot fail
	return strings.TrimSuffix(text.String(), "\n")
}
