package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/cli"
)

// gameFlags are the flags that name a GAME.
type gameFlags struct{ position, moves, rules string }

func (f *gameFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.position, "position", "", "start from this position, as in "+oware.Start().String())
	cmd.Flags().StringVar(&f.moves, "moves", "", "play these moves first, as in FfCb")
	registerRulesFlag(cmd, &f.rules)
}

func registerRulesFlag(cmd *cobra.Command, rules *string) {
	var names []string
	for _, r := range oware.AllRules() {
		names = append(names, r.String())
	}
	cmd.Flags().StringVar(rules, "rules", "", "rule set: "+strings.Join(names, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("rules", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
}

// parseRulesFlag reads --rules, which may be absent.
func parseRulesFlag(name string, fallback oware.Rules) (oware.Rules, error) {
	if name == "" {
		return fallback, nil
	}
	rules, err := oware.ParseRules(name)
	if err != nil {
		return 0, cli.Usagef("--rules: %w", err)
	}
	return rules, nil
}

// game builds the game that the flags describe.
func (f *gameFlags) game(defaultRules oware.Rules) (*oware.Game, error) {
	rules, err := parseRulesFlag(f.rules, defaultRules)
	if err != nil {
		return nil, err
	}
	start := oware.Start()
	if f.position != "" {
		if start, err = oware.ParsePosition(f.position); err != nil {
			return nil, fmt.Errorf("--position: %w", err)
		}
	}
	game := oware.NewGameFrom(start, rules)
	for _, letter := range strings.Join(strings.Fields(f.moves), "") {
		move, err := oware.ParseMove(string(letter))
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return nil, fmt.Errorf("--moves: move %d (%s): %w", game.Len()+1, game.MoveNumber(game.Len()), err)
		}
	}
	return game, nil
}
