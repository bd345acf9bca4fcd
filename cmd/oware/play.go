package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/cli"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/tui"
)

type playFlags struct {
	gameFlags
	south, north, lang string
	seed               uint64
	plain              bool
}

func newPlayCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play a game in the terminal",
		Long: `Play a game in the terminal, against the computer or another person.

Off a terminal, or with --plain, the game is a dialogue in plain sentences that
reads one move or command a line.`,
		Example: `  oware play
  oware play --north 7 --rules abapa
  oware play --south human --north human --lang ca`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.register(cmd)
	cmd.Flags().StringVar(&f.south, "south", "", "`who` plays South: human, or a level from 1 to 10")
	cmd.Flags().StringVar(&f.north, "north", "", "`who` plays North: human, or a level from 1 to 10")
	cmd.Flags().StringVar(&f.lang, "lang", "", "`language`: ca, en, es, fr or pt (default: the system's)")
	cmd.Flags().Uint64Var(&f.seed, "seed", 0, "seed the computer's choices, to repeat a game (default: random)")
	cmd.Flags().BoolVar(&f.plain, "plain", false, "use the line dialogue even on a terminal, as for a screen reader")

	who := []string{"human"}
	for level := engine.MinLevel; level <= engine.MaxLevel; level++ {
		who = append(who, fmt.Sprint(int(level)))
	}
	var languages []string
	for _, lang := range locale.Languages() {
		languages = append(languages, string(lang))
	}
	for flag, values := range map[string][]string{"south": who, "north": who, "lang": languages} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
	}
	return cmd
}

func (f *playFlags) run(cmd *cobra.Command) (err error) {
	o := tui.Options{Seed: f.seed, Computer: engine.New(engine.Options{HashMB: 32, Threads: min(runtime.NumCPU(), 4)})}
	if !cmd.Flags().Changed("seed") {
		o.Seed = rand.Uint64()
	}
	if o.Players, err = f.players(); err != nil {
		return err
	}
	if o.Words, err = f.words(); err != nil {
		return err
	}
	if o.Game, err = f.game(oware.Traditional); err != nil {
		return err
	}
	in, out := cmd.InOrStdin(), cmd.OutOrStdout()
	if f.plain || !cli.IsTerminal(in) || !cli.IsTerminal(out) || os.Getenv("TERM") == "dumb" {
		return tui.Dialogue(cmd.Context(), o, in, out, cmd.ErrOrStderr())
	}
	undecided := f.south == "" && f.north == "" && f.position == "" && f.moves == ""
	return tui.FullScreen(cmd.Context(), o, undecided, in, out)
}

// players seats the two sides. One that is not named opposes the other: the
// computer faces a person, and a person the computer.
func (f *playFlags) players() (players [2]tui.Player, err error) {
	names := [2]string{oware.South: f.south, oware.North: f.north}
	for side, name := range names {
		if name == "" || strings.EqualFold(name, "human") {
			continue
		}
		level, err := strconv.Atoi(name)
		if err != nil || level < int(engine.MinLevel) || level > int(engine.MaxLevel) {
			return players, cli.Usagef("--%v: %.20q is neither human nor a level from %d to %d",
				oware.Side(side), name, engine.MinLevel, engine.MaxLevel)
		}
		players[side] = tui.Player(level)
	}
	for _, side := range []oware.Side{oware.North, oware.South} {
		if names[side] == "" && players[side.Other()] == tui.Human {
			players[side] = tui.DefaultComputer
		}
	}
	return players, nil
}

func (f *playFlags) words() (*locale.Catalogue, error) {
	if f.lang == "" {
		return locale.Load(locale.Detect())
	}
	lang, err := locale.Parse(f.lang)
	if err != nil {
		return nil, cli.Usagef("--lang: %w", err)
	}
	return locale.Load(lang)
}
