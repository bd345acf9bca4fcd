package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/disk/home"
)

// tablesFlag is the flag that names the folder of the endgame tables.
type tablesFlag struct {
	given  string
	opened map[oware.Rules]*endgame.Tables
}

func (f *tablesFlag) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.given, "dir", "", "the `folder` of the endgame tables (default: in your data folder)")
}

func (f *tablesFlag) dir() (string, error) {
	if f.given != "" {
		return f.given, nil
	}
	return home.TablesDir()
}

// usable returns the tables that are there, if any, and names each bad file once.
func (f *tablesFlag) usable(cmd *cobra.Command, rules oware.Rules) *endgame.Tables {
	if tables, ok := f.opened[rules]; ok {
		return tables
	}
	dir, err := f.dir()
	if err != nil {
		return nil
	}
	tables, err := endgame.Open(dir, rules, endgame.MaxSeeds)
	warnOfTables(cmd, err)
	tables.Watch(func(err error) { warnOfTables(cmd, err) })
	if f.opened == nil {
		f.opened = map[oware.Rules]*endgame.Tables{}
	}
	f.opened[rules] = tables
	return tables
}

func warnOfTables(cmd *cobra.Command, faults error) {
	if faults != nil {
		for fault := range strings.Lines(faults.Error()) {
			cmd.PrintErrln("oware: not used:", strings.TrimSpace(fault))
		}
	}
}

type tableJSON struct {
	Value endgame.Value `json:"value"`
	Score [2]int        `json:"score"`
}

func newTableJSON(value endgame.Value, p oware.Position) tableJSON {
	return tableJSON{value, value.Score(p)}
}

// tableCaveat goes under every list of table values.
const tableCaveat = "The tables count endless play as even, so a game ending in a circle may differ."

func describeValue(value endgame.Value, p oware.Position) string {
	score := value.Score(p)
	return fmt.Sprintf("%+3d, %2d-%-2d", value, score[oware.South], score[oware.North])
}
