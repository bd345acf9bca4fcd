package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/disk/home"
)

// usualTableSeeds is the size of the tables that oware builds unasked, and so that its players have.
const usualTableSeeds = 16

// openTables opens the user's tables, up to exactly so many seeds.
func openTables(rules oware.Rules, seeds int) (*endgame.Tables, error) {
	dir, err := home.TablesDir()
	if err != nil {
		return nil, err
	}
	tables, err := endgame.Open(dir, rules, seeds)
	if tables.Seeds(rules) < seeds {
		return nil, errors.Join(err, tables.Close(), fmt.Errorf("this needs tables: run oware endgame build --seeds %d --rules %v", seeds, rules))
	}
	tables.Watch(func(err error) { cobra.CheckErr(err) }) // a measurement must not go on without them
	return tables, nil
}

func registerRulesFlag(cmd *cobra.Command, rules *oware.Rules) {
	cmd.Flags().TextVar(rules, "rules", oware.Abapa, "the rule `set`")
}
